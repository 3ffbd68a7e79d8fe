import { expect, test } from "vitest";
import { layOut } from "./layout";
import { range } from "./testing/events";

/** The first losers' column in which two can meet again, whoever wins. */
function firstRematch(matches) {
  const byId = new Map(matches.map((match) => [match.id, match]));
  const collect = (source, pick) =>
    source?.winnerOf ? byId.get(source.winnerOf).sources.flatMap((each) => collect(each, pick)) : pick(source);
  const dropsInto = (source) => collect(source, (each) => (each?.loserOf ? [each.loserOf] : []));
  const seedsIn = (id) => collect({ winnerOf: id }, (each) => (each ? [each.seed] : []));
  // The losers of two winners' matches can have met only if one of those matches leads to the other.
  const canMeetAgain = ({ sources }) => {
    const [a, b] = sources.map((source) => new Set(dropsInto(source).flatMap(seedsIn)));
    return [...a].some((seed) => b.has(seed));
  };
  return matches.find((match) => match.side === "losers" && canMeetAgain(match))?.column;
}

const orders = (items) =>
  items.length === 0 ? [[]] : items.flatMap((a) => orders(items.filter((b) => b !== a)).map((rest) => [a, ...rest]));

/** The bracket with each winners' column dropping in each of the ways that `waysOf` gives for its rows. */
function otherCrossings(size, waysOf) {
  let layouts = [layOut("doubleKnockout", size)];
  for (const column of range(2, Math.log2(size) - 1)) {
    const drop = (match, way) =>
      match.side === "losers" && match.column === 2 * (column - 1)
        ? { ...match, sources: [{ loserOf: `W${column}-${way[match.row - 1] + 1}` }, match.sources[1]] }
        : match;
    const ways = waysOf(range(0, size / 2 ** column - 1));
    layouts = layouts.flatMap((layout) => ways.map((way) => layout.map((match) => drop(match, way))));
  }
  return layouts;
}

const flips = (rows) => rows.map((mask) => rows.map((row) => row ^ mask));

test.each([
  [8, "order", orders],
  [16, "order", orders],
  [32, "exchange of halves, quarters and so on", flips],
])("among %i, no other %s of those who drop puts the first rematch later", (size, _, waysOf) => {
  const latest = Math.max(...otherCrossings(size, waysOf).map(firstRematch));
  expect(firstRematch(layOut("doubleKnockout", size))).toBe(latest);
});

test("byes bring no rematch forward", () => {
  const columnByDepth = { 2: 2, 3: 3, 4: 4, 5: 5, 6: 7 };
  for (const count of range(3, 64)) {
    const column = columnByDepth[Math.ceil(Math.log2(count))];
    expect(firstRematch(layOut("doubleKnockout", count)), `${count} players`).toBeGreaterThanOrEqual(column);
  }
});
