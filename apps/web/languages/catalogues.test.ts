import { describe, expect, it } from "vitest";
import { speakerOf, translationOf } from "../src/ui/speaker";
import { readCatalogues, readUses, usesIn } from "./catalogues";
import { catalogueProblems, sourceProblems } from "./problems";
import { pseudoTranslation } from "./pseudo";

const usesOf = (code) => usesIn("a.ts", `import { t } from "./words";\n${code}`);

describe("what ships", () => {
  const [uses, catalogues] = [readUses(), readCatalogues()];

  it("has eight languages at least, and a source whose every message can be translated", () => {
    expect(Object.keys(catalogues)).toEqual(
      expect.arrayContaining(["de", "en", "es", "fr", "ja", "ko", "pt-BR", "zh-Hans"]),
    );
    expect(uses.length).toBeGreaterThan(1000);
    expect(sourceProblems(uses)).toEqual([]);
  });

  it.each(Object.keys(catalogues))("%s has every message, no other, and the right placeholders", (language) => {
    expect(catalogueProblems(language, catalogues[language], uses), "Run `npm run messages`").toEqual([]);
  });

  it("says in English what the source does", () => {
    expect(Object.values(catalogues.en)).toEqual(Object.keys(catalogues.en).map((key) => translationOf(key, {})));
  });
});

it.each([
  ["const a = (m) => t(m);", "the message must be a literal"],
  ['const a = t("Hi");', "a message outside a function would be worded once, for every visitor"],
  ['const a = () => t("Hi {name}");', "the message has {name}, but is given {}"],
  ['const a = () => t("Hi", { name });', "the message has {}, but is given {name}"],
  ['const a = () => t("{n, plural, one {row}}", { n });', '{n} has no "other" case'],
])("finds the fault in %s", (code, problem) => {
  expect(sourceProblems(usesOf(code))).toEqual([`src/a.ts:2: ${problem}`]);
});

const SENT = "{name} sent {n, plural, one {# row} other {# rows}}";
const WON = "{why, select, time {Won on time} other {Won}}";

it.each([
  [{ [SENT]: undefined }, "missing"],
  [{ [SENT]: "" }, "missing"],
  [{ Gone: "消えた" }, '"Gone": unused'],
  [{ [SENT]: "{nmae}が{n}行" }, "has the placeholders {n, nmae}, not {n, name}"],
  [{ [SENT]: "'{name}'が{n}行" }, "has the placeholders {n}, not {n, name}"],
  [{ [SENT]: "{name}が{n, plural, one {#行} other {#行}}" }, "The plural case one is not valid"],
  [{ [SENT]: "{name}が{n, number}行" }, "{n} names a format"],
  [{ [SENT]: "{name" }, "Unexpected message end"],
  [{ [WON]: "{why, select, other {勝ち}}" }, "has the cases {other}, not {other, time}"],
])("finds the fault in a catalogue with %j", (change, problem) => {
  const uses = usesOf(`const a = (values) => [t("${SENT}", values), t("${WON}", values)];`);
  const sound = { [SENT]: "{name}が{n}行", [WON]: "{why, select, time {時間で勝ち} other {勝ち}}" };
  expect(catalogueProblems("ja", sound, uses)).toEqual([]);
  expect(catalogueProblems("ja", { ...sound, ...change }, uses)).toEqual([expect.stringContaining(problem)]);
});

it("makes every word of the pseudo-language 40% longer, and leaves its values alone", () => {
  const say = speakerOf("en-XA", { [SENT]: pseudoTranslation(SENT) })(SENT);
  expect(say({ name: "Ada", n: 1 }).flat(9).join("")).toBe("Ada šéñţñţ 1 ŕóŵóŵ");
  expect(pseudoTranslation("verb|Start")).toBe("Šţáŕţŕţ");
});
