// The language of the page that the server is rendering. A browser's build has `languages/browser-speaker.ts` instead.
import MessageFormat from "@messageformat/core";

/** Each message's translation, by its English. */
export type Catalogue = Readonly<Record<string, string>>;

export type Compiled = (values?: object) => unknown[];

/** What a message says in a catalogue, or else in English, less the hint that tells two meanings apart: `verb|Hold`. */
export function translationOf(message: string, catalogue: Catalogue): string {
  return (Object.hasOwn(catalogue, message) && catalogue[message]) || message.replace(/^[a-z ]+\|/, "");
}

export function compilerFor(language: string): MessageFormat<"values"> {
  // A message that is not translated yet has the plural forms of English.
  return new MessageFormat(language, { returnType: "values", strictPluralKeys: false });
}

export type Speaker = (message: string) => Compiled;

export function speakerOf(language: string, catalogue: Catalogue): Speaker {
  const compiler = compilerFor(language);
  const known = new Map<string, Compiled>();
  return (message) => {
    const found = known.get(message) ?? (compiler.compile(translationOf(message, catalogue)) as Compiled);
    known.set(message, found);
    return found;
  };
}

let current = { speaker: speakerOf("en", {}), locale: "en" };

/** `work` must not wait for anything, or another visitor's page would be rendered meanwhile. */
export function speaking<Result>(speaker: Speaker, locale: string, work: () => Result): Result {
  const before = current;
  current = { speaker, locale };
  try {
    return work();
  } finally {
    current = before;
  }
}

export function compiled(message: string): Compiled {
  return current.speaker(message);
}

/** For `Intl`: the page's language, with the reader's region if they gave one. */
export function locale(): string {
  return current.locale;
}
