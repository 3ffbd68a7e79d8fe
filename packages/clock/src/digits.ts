import * as must from "@shadowdrop/checks";

const DIGIT = /\p{Decimal_Number}/u;

/** Unicode keeps each script's digits together, from 0 to 9, and some of those rows touch. */
function worthOf(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/**
 * Typed text with the digits of any script as 0 to 9, full-width forms and decimal commas as their ASCII kin, and
 * without outer spaces or the invisible marks that right-to-left keyboards add.
 */
export function withPlainDigits(text: string): string {
  must.beText("text", text);
  return text
    .normalize("NFKC")
    .replace(/\p{Decimal_Number}/gu, worthOf)
    .replace(/[,٫。]/g, ".")
    .replace(/\p{Format}/gu, "")
    .trim();
}
