import { expect, it } from "vitest";
import { rowsOf } from "../../game/times/times-table";
import { rivalFor } from "./rivals";

const [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map((name, index) => ({
  player: name.toLowerCase(),
  name,
  rank: index + 1,
  timeMs: 1000 + index,
  run: name,
}));
const tableOf = (entry, above) => ({ entries: [ada, bo], own: { entry, above } });

it.each([
  ["next", tableOf(bo, ada), "Ada"],
  ["next", tableOf(ada, null), "your best"],
  ["next", tableOf(null, null), undefined],
  ["own", tableOf(bo, ada), "your best"],
  ["none", tableOf(bo, ada), undefined],
  [{ player: "ada" }, tableOf(di, cy), "Ada"],
  [{ player: "di" }, tableOf(di, cy), "your best"],
  [{ player: "removed" }, tableOf(di, cy), "Cy"],
])("takes the shadow for %j (case %#)", (choice, table, name) => {
  expect(rivalFor(choice, table)?.name).toBe(name);
});

it("lists the viewer and the next better time once each, however far down they are", () => {
  const namesIn = (table) => rowsOf(table).map(({ name, isOwn }) => (isOwn ? "you" : name));
  expect(namesIn(tableOf(cy, bo))).toEqual(["Ada", "Bo", "you"]);
  expect(namesIn(tableOf(di, cy))).toEqual(["Ada", "Bo", "Cy", "you"]);
  expect(namesIn(tableOf(null, di))).toEqual(["Ada", "Bo"]);
});
