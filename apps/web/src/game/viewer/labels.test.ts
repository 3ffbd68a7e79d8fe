import { DEFAULT_RULES } from "@shadowdrop/engine";
import { expect, it } from "vitest";
import { printDate, termsOf } from "./labels";

const player = (name, rows) => ({ name, actions: [], start: { rows } });

it.each([
  [{}, [player("Ada", []), player("Bo")], []],
  [{ arrival: "queued", overflow: "trim" }, [player("Ada")], ["Queued arrival", "Overflow trimmed"]],
  [{}, [player("Ada"), player("", ["GGGG.GGGGG"])], ["Handicap: 1 grey row for \u2068Player 2\u2069"]],
  [{}, [player("Ada", ["LLL....JJJ"]), player("Bo")], ["A set position for \u2068Ada\u2069"]],
  [{}, [player("You", ["GGGG.GGGGG"])], ["From a set position"]],
])("gives the terms of %j with %j", (rules, players, terms) => {
  expect(termsOf({ seed: 1, rules: { ...DEFAULT_RULES, ...rules }, players })).toEqual(terms);
});

it("prints a bare day as that day, and nothing for a day that does not exist", () => {
  expect(printDate("2026-03-01")).toBe(new Date(2026, 2, 1).toLocaleString(undefined, { dateStyle: "medium" }));
  expect(printDate("2026-99-99")).toBeNull();
});
