import { parse } from "@messageformat/parser";
import { translationOf } from "../src/ui/speaker.ts";

/** Not in the menu. `?lang=en-XA` shows it. */
export const PSEUDO_LANGUAGE = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
const GROWTH = 0.4;

function stretched(word: string): string {
  const letters = [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
  return letters + letters.slice(-Math.ceil(word.length * GROWTH)).toLowerCase();
}

type Tokens = ReturnType<typeof parse>;

function textsIn(tokens: Tokens): { readonly offset: number; readonly text: string }[] {
  return tokens.flatMap((token) => {
    if (token.type === "content") return token.ctx;
    return "cases" in token ? token.cases.flatMap((each) => textsIn(each.tokens as Tokens)) : [];
  });
}

/** Every word is at least 40% longer and has no plain letter, so any plain word on a page was left in the code. */
export function pseudoTranslation(message: string): string {
  const english = translationOf(message, {});
  return textsIn(parse(english)).reduceRight(
    (rest, { offset, text }) =>
      rest.slice(0, offset) + text.replace(/[a-z]+/gi, stretched) + rest.slice(offset + text.length),
    english,
  );
}
