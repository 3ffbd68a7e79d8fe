import { decoder, encoder, type Pages } from "tetris-fumen";

/** The letter before it only says which view a site opens. The code may be broken over lines, and words may follow it. */
const CODE = /(11[05]@)([A-Za-z\d+/?\s]*)/;

/** Each place where the code might end costs a decoding. */
const MOST_ENDINGS = 64;

/** Links get escaped once for each site that they pass through, and a stray per cent sign is only punctuation. */
function unescaped(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/%(?:25)*([\da-f]{2})/gi, (_escape, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\p{Cf}/gu, "");
}

function decoded(code: string): Pages {
  try {
    return decoder.decode(code);
  } catch {
    return [];
  }
}

/** Some words happen to decode as pages, but not as pages that an editor would write so. */
function isAsWritten(code: string, pages: Pages): boolean {
  try {
    return encoder.encode(pages).replaceAll("?", "") === code;
  } catch {
    return false;
  }
}

function pagesOf(version: string, rest: string): Pages | undefined {
  // A fumen's own question marks are only places to break a line.
  const parts = rest.replaceAll("?", "").split(/\s+|(?=\/(?:\s|$))/, MOST_ENDINGS);
  const readings = parts
    .map((_part, last) => `v${version}${parts.slice(0, last + 1).join("")}`)
    .map((code) => ({ code, pages: decoded(code) }))
    .filter(({ pages }) => pages.length > 0);
  return (readings.findLast(({ code, pages }) => isAsWritten(code, pages)) ?? readings[0])?.pages;
}

/** The first whole fumen in a text, whatever is around it. No pages if all are damaged, and null if there is none. */
export function findFumen(text: string): Pages | null {
  const found = unescaped(text)
    .split(/(?=11[05]@)/)
    .map((part) => CODE.exec(part))
    .filter((match) => match !== null);
  for (const [, version = "", rest = ""] of found) {
    const pages = pagesOf(version, rest);
    if (pages) return pages;
  }
  return found.length > 0 ? [] : null;
}
