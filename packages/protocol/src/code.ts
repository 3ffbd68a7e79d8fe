import * as must from "@shadowdrop/checks";
import { withPlainDigits } from "@shadowdrop/clock";

/** No 0, O, 1, I or L, which are confused when read, and no U, so that fewer codes spell words. */
export const ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** `random` gives unsigned 32-bit integers. */
export function randomRoomCode(random: () => number): string {
  return Array.from({ length: CODE_LENGTH }, () => {
    const drawn = random();
    must.beWhole("what random() returns", drawn, 0);
    return ALPHABET[drawn % ALPHABET.length];
  }).join("");
}

/** Cyrillic and Greek capitals, and under each the character that it looks like. */
const LOOK_ALIKES = "АВЕЗЅЈКМНРСТУҮХΑΒΕΖΗΚΜΝΡΤΥΧ";
const LOOKED_LIKE = "ABE3SJKMHPCTYYXABEZHKMNPTYX";

/** Scripts that have no capitals end a word as punctuation does: Chinese puts no space after a link. */
export const WORD = /[\p{Uppercase_Letter}\d]+/gu;

/** Text from any keyboard, in the capitals and digits of a code. */
export function capitalsOf(text: string): string {
  return withPlainDigits(text)
    .toUpperCase()
    .replace(/[Α-ӿ]/g, (letter) => LOOKED_LIKE[LOOK_ALIKES.indexOf(letter)] ?? letter);
}

/**
 * The code in what someone typed or pasted: in any letter case, from any keyboard, with any spaces or punctuation, or
 * in a room's link.
 */
export function parseRoomCode(text: string): string | null {
  const plain = capitalsOf(text);
  const inLink = [...plain.matchAll(/\/R(?=\/([^/?#]*))/g)].at(-1)?.[1];
  const words = (inLink ?? plain).match(WORD) ?? [];
  // A sentence may run on after a link.
  const code = inLink && words[0]?.length === CODE_LENGTH ? words[0] : words.join("");
  return CODE.test(code) ? code : null;
}

/** As `parseRoomCode`, for a tournament's code or link. */
export function parseTournamentCode(text: string): string | null {
  must.beText("text", text);
  return parseRoomCode(text.replace(/\/t\//gi, "/r/"));
}
