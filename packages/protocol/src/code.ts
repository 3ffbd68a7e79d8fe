/** No 0, O, 1, I or L, which are confused when read, and no U, so that fewer codes spell words. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** `random` gives unsigned 32-bit integers. */
export function randomRoomCode(random: () => number): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[random() % ALPHABET.length]).join("");
}

/** The code in what someone typed or pasted: any letter case, stray spaces or dashes, or a room's link. */
export function parseRoomCode(text: string): string | null {
  const inLink = [...text.matchAll(/\/r\/([a-z\d]+)/gi)].at(-1)?.[1];
  const code = (inLink ?? text).replace(/[\s-]/g, "").toUpperCase();
  return CODE.test(code) ? code : null;
}
