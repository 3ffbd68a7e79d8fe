const POLYNOMIAL = 0xedb88320;

const REMAINDERS = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? POLYNOMIAL : 0);
  return remainder;
});

/** The checksum of zlib and PNG, which browsers do not expose. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ (REMAINDERS[(crc ^ (bytes[i] as number)) & 255] as number);
  return ~crc >>> 0;
}
