import { parse } from "@messageformat/parser";
import { type Catalogue, translationOf } from "../src/ui/speaker.ts";
import { messagesOf, type Use } from "./catalogues.ts";

type Tokens = ReturnType<typeof parse>;

function tokensIn(tokens: Tokens): Tokens {
  return tokens.flatMap((token) =>
    "cases" in token ? [token, ...token.cases.flatMap((each) => tokensIn(each.tokens as Tokens))] : token,
  );
}

function listed(names: readonly string[]): string {
  return `{${[...new Set(names)].sort().join(", ")}}`;
}

/** A select counts with its cases, since the code chooses by them. Throws if the message is not one of the language. */
function placeholdersOf(message: string, language: string): { readonly names: string; readonly cases: string } {
  const formsOf = (type: Intl.PluralRuleType): Intl.LDMLPluralRule[] =>
    new Intl.PluralRules(language, { type }).resolvedOptions().pluralCategories;
  const tokens = tokensIn(parse(message, { cardinal: formsOf("cardinal"), ordinal: formsOf("ordinal") }));
  for (const token of tokens) {
    if (token.type === "function") throw new Error(`{${token.arg}} names a format, but the code formats its values`);
    if ("cases" in token && !token.cases.some(({ key }) => key === "other"))
      throw new Error(`{${token.arg}} has no "other" case`);
  }
  return {
    names: listed(tokens.flatMap((token) => ("arg" in token ? token.arg : []))),
    cases: listed(tokens.flatMap((token) => (token.type === "select" ? token.cases.map(({ key }) => key) : []))),
  };
}

function problemOf(find: () => string | false): string | false {
  try {
    return find();
  } catch (error) {
    return (error as Error).message.split("\n")[0] as string;
  }
}

export function sourceProblems(uses: readonly Use[]): string[] {
  return uses.flatMap(({ place, message, values, isTopLevel }) => {
    const problem = problemOf(() => {
      if (message === null) return "the message must be a literal";
      if (isTopLevel) return "a message outside a function would be worded once, for every visitor";
      const { names } = placeholdersOf(translationOf(message, {}), "en");
      return values !== null && listed(values) !== names && `the message has ${names}, but is given ${listed(values)}`;
    });
    return problem ? `src/${place}: ${problem}` : [];
  });
}

export function catalogueProblems(language: string, catalogue: Catalogue, uses: readonly Use[]): string[] {
  const used = new Set(messagesOf(uses));
  return [...new Set([...used, ...Object.keys(catalogue)])].flatMap((message) => {
    const problem = problemOf(() => {
      if (!used.has(message)) return "unused";
      const translation = Object.hasOwn(catalogue, message) && catalogue[message];
      if (!translation) return "missing";
      const [own, english] = [placeholdersOf(translation, language), placeholdersOf(translationOf(message, {}), "en")];
      if (own.names !== english.names) return `has the placeholders ${own.names}, not ${english.names}`;
      return own.cases !== english.cases && `has the cases ${own.cases}, not ${english.cases}`;
    });
    return problem ? `locales/${language}.json: ${JSON.stringify(message)}: ${problem}` : [];
  });
}
