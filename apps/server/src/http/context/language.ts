import type { Site } from "@shadowdrop/web";
import type { FastifyRequest } from "fastify";
import Negotiator from "negotiator";

const COOKIE = "shadowdrop_language";
const FALLBACK = "en";
/** Browsers name a handful. */
const HEADER_CHARACTERS = 256;

function localesOf(tag: unknown): Intl.Locale[] {
  try {
    return [new Intl.Locale(String(tag).trim().replaceAll("_", "-"))];
  } catch {
    return [];
  }
}

/** `pt-PT` reads `pt-BR`, and `zh-CN` reads `zh-Hans`, but `zh-TW` does not. */
function writingOf(locale: Intl.Locale): string {
  const { language, script } = locale.maximize();
  return `${language}-${script}`;
}

/**
 * The first that there is a catalogue for, of: `?lang=`, the player's choice, and what the browser accepts. The locale
 * adds the reader's region, so that one English writes its dates for Leeds and for Boston.
 */
export function languageOf(
  { query, cookies, headers }: Pick<FastifyRequest, "query" | "cookies" | "headers">,
  languages: readonly string[],
): Pick<Site, "language" | "locale"> {
  const accepted = new Negotiator({
    headers: { "accept-language": headers["accept-language"]?.slice(0, HEADER_CHARACTERS) },
  }).languages();
  const chosen = [(query as { lang?: unknown } | undefined)?.lang, cookies?.[COOKIE]].filter(Boolean);
  const wanted = [...chosen, ...accepted, FALLBACK].flatMap(localesOf);
  const readableBy = (reader: Intl.Locale): string[] => {
    if (languages.includes(reader.baseName)) return [reader.baseName];
    return languages.filter((each) => writingOf(new Intl.Locale(each)) === writingOf(reader));
  };
  const language = wanted.flatMap(readableBy)[0] ?? FALLBACK;
  const own = new Intl.Locale(language);
  const region = wanted.find((each) => each.region && writingOf(each) === writingOf(own))?.region;
  return { language, locale: new Intl.Locale(own, { region }).baseName };
}
