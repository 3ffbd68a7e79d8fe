import type { Page } from "@playwright/test";
import { expect } from "vitest";
import { pseudoTranslation } from "../../languages/pseudo";
import { misfitsOn } from "./fit";

/** For `newPage`. */
export const PSEUDO = { locale: "en-XA" };

/** What a message with no placeholders says in the pseudo-language. */
export const pseudo = pseudoTranslation;

/** What no language translates, and what `Intl` writes for the pseudo-language as it does for English. */
const UNIVERSAL =
  /https?:\/\/\S+|\b(Shadowdrop|Chrome|Linux|DAS|ARR|LB|RB|Back|Start|Escape|Enter|AM|PM|and|sdr|json|\w+day|Jan(uary)?|Feb(ruary)?|Mar(ch)?|Apr(il)?|May|June?|July?|Aug(ust)?|Sep(t|tember)?|Oct(ober)?|Nov(ember)?|Dec(ember)?)\b/g;

/** Runs in the page. */
function texts(): string[] {
  const spoken = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  return [...document.querySelectorAll("title,body *:not(script,noscript,option[lang])")].flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
    ...spoken.flatMap((name) => element.getAttribute(name) ?? []),
  ]);
}

/** On a page in the pseudo-language, fails on any plain word but those `allowed`. Capitals alone are codes, keys and pieces. */
export async function expectNoPlainWords(page: Page, title: string, allowed: readonly string[] = []): Promise<void> {
  const isPlain = (text: string): boolean =>
    /[A-Za-z][a-z]/.test(allowed.reduce((rest, word) => rest.replaceAll(word, ""), text).replace(UNIVERSAL, ""));
  expect.soft([...new Set((await page.evaluate(texts)).filter(isPlain))], title).toEqual([]);
}

/** Likewise, and on text that does not fit one of the usual screens. */
export async function expectTranslated(page: Page, title: string, allowed?: readonly string[]): Promise<void> {
  await expectNoPlainWords(page, title, allowed);
  const size = page.viewportSize();
  const misfits = await misfitsOn(page, `pseudo ${title}`);
  // A menu that English shows whole may scroll.
  expect.soft(misfits.filter((misfit) => !misfit.includes("scrolled to"))).toEqual([]);
  if (size) await page.setViewportSize(size);
}
