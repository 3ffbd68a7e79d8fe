import { randomBytes } from "node:crypto";
import { connect, type Socket } from "node:net";
import type { Frame } from "@shadowdrop/protocol";

const TEXT = 1;
const BINARY = 2;
const PING = 9;
const PONG = 10;
/** Not zeros, which a server may skip. */
const MASK = [0x5a, 0x17, 0xc3, 0x8e];

const readBuffer = Buffer.alloc(65_536);

function masked(opcode: number, payload: Uint8Array): Uint8Array {
  const length = payload.length < 126 ? [128 | payload.length] : [128 | 126, payload.length >> 8, payload.length & 255];
  return Buffer.from([128 | opcode, ...length, ...MASK, ...payload.map((byte, at) => byte ^ (MASK[at % 4] as number))]);
}

/** A frame as it goes on the wire, ready to be written any number of times. */
export function onWire(frame: Frame): Uint8Array {
  return typeof frame === "string" ? masked(TEXT, Buffer.from(frame)) : masked(BINARY, frame);
}

/**
 * Just enough of a WebSocket client to write frames that were encoded beforehand. A full one costs as much as the
 * server that it is loading. Losing the connection is an uncaught error, which fails the run.
 */
export class RawSocket {
  /** Bytes are valid only during the call. */
  onFrame: (frame: Frame) => void = () => undefined;
  readonly opened: Promise<void>;
  private readonly tcp: Socket;
  private upgraded: (() => void) | null = null;
  private partial: Buffer | null = null;

  constructor(port: number, path: string) {
    const callback = (count: number): boolean => {
      this.read(readBuffer.subarray(0, count));
      return true;
    };
    this.tcp = connect({ host: "127.0.0.1", port, noDelay: true, onread: { buffer: readBuffer, callback } });
    this.tcp.on("end", () => this.tcp.destroy(new Error(`The server closed ${path}`)));
    this.opened = new Promise((resolve) => {
      this.upgraded = resolve;
    });
    const headers = [
      `GET ${path} HTTP/1.1`,
      `Host: 127.0.0.1:${port}`,
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`,
    ];
    this.tcp.write(`${headers.join("\r\n")}\r\n\r\n`);
  }

  get bytesRead(): number {
    return this.tcp.bytesRead;
  }

  write(wire: Uint8Array): void {
    this.tcp.write(wire);
  }

  close(): void {
    this.tcp.destroy();
  }

  private read(chunk: Buffer): void {
    const bytes = this.partial ? Buffer.concat([this.partial, chunk]) : chunk;
    let offset = this.upgraded ? this.readUpgrade(bytes) : 0;
    while (!this.upgraded && offset + 2 <= bytes.length) {
      const size = bytes[offset + 1] as number;
      if (size > 126) throw new Error("A frame is over 64 KB");
      const start = offset + (size < 126 ? 2 : 4);
      if (start > bytes.length) break;
      const end = start + (size < 126 ? size : bytes.readUInt16BE(offset + 2));
      if (end > bytes.length) break;
      const opcode = (bytes[offset] as number) & 15;
      if (opcode === BINARY) this.onFrame(bytes.subarray(start, end));
      else if (opcode === TEXT) this.onFrame(bytes.toString("utf8", start, end));
      else if (opcode === PING) this.write(masked(PONG, bytes.subarray(start, end)));
      offset = end;
    }
    this.partial = offset < bytes.length ? Buffer.from(bytes.subarray(offset)) : null;
  }

  /** Returns how many bytes the answer took, or 0 if there is more of it to come. */
  private readUpgrade(bytes: Buffer): number {
    const end = bytes.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    if (!bytes.includes("HTTP/1.1 101")) throw new Error(`The server refused a socket: ${bytes}`);
    this.upgraded?.();
    this.upgraded = null;
    return end + 4;
  }
}
