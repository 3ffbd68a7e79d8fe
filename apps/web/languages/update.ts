// `npm run messages [LANGUAGE]`: brings every catalogue in line with the source, and starts one for LANGUAGE.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { translationOf } from "../src/ui/speaker.ts";
import { LOCALES, messagesOf, readCatalogues, readUses } from "./catalogues.ts";
import { catalogueProblems, sourceProblems } from "./problems.ts";

function languageOf(typed: string): string {
  try {
    const [language] = Intl.PluralRules.supportedLocalesOf(typed.replaceAll("_", "-"));
    if (language) return language;
  } catch {}
  console.error(`"${typed}" is not the tag of a known language, such as it or pt-BR.`);
  process.exit(1);
}

const uses = readUses();
const added = Object.fromEntries(process.argv.slice(2).map((typed) => [languageOf(typed), {}]));
const problems = sourceProblems(uses);
// A message that the source has lost through such a fault would take its translations with it.
if (problems.length === 0) {
  for (const [language, old] of Object.entries({ ...added, ...readCatalogues() })) {
    const known = new Map(Object.entries(old));
    const entries = messagesOf(uses).map((message) => [
      message,
      language === "en" ? translationOf(message, {}) : (known.get(message) ?? ""),
    ]);
    const catalogue = Object.fromEntries(entries);
    writeFileSync(join(LOCALES, `${language}.json`), `${JSON.stringify(catalogue, null, 2)}\n`);
    problems.push(...catalogueProblems(language, catalogue, uses));
  }
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
