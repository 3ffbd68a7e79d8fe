import fc from "fast-check";
import { expect, test } from "vitest";
import { addsProgress, mergeProgress, PROGRESS_LIMITS } from "./progress";

const counts = fc.array(fc.nat(3), { maxLength: 5 });
const mark = fc.integer({ min: 1, max: 5 });
const copies = fc.record({
  tallies: fc.array(fc.record({ id: fc.constantFrom("a", "b", "c", "constructor"), won: counts, lost: counts })),
  bests: fc.record({ marathon: mark, sprint: mark }, { requiredKeys: [] }),
});

test("copies merge to the same text in any order, grouping and number of times", () => {
  const property = fc.property(copies, copies, copies, (a, b, c) => {
    const whole = JSON.stringify(mergeProgress(a, b, c));
    expect(JSON.stringify(mergeProgress(mergeProgress(c, a), b, a))).toBe(whole);
    expect(JSON.stringify(mergeProgress(b, mergeProgress(c, b, a)))).toBe(whole);
    expect(addsProgress(JSON.parse(whole), b)).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});

test("keeps each device's highest counts, the highest score and the shortest time", () => {
  const phone = { tallies: [{ id: "p", won: [2], lost: [0, 1] }], bests: { marathon: 900, sprint: 70_000 } };
  const older = { tallies: [{ id: "p", won: [1], lost: [] }], bests: { marathon: 950, sprint: 80_000 } };
  expect(mergeProgress(phone, older)).toEqual({
    tallies: [{ id: "p", won: [2, 0, 0, 0, 0], lost: [0, 1, 0, 0, 0] }],
    bests: { marathon: 950, sprint: 70_000 },
  });
  expect(addsProgress(phone, older)).toBe(true);
  expect(addsProgress({}, { tallies: [{ id: "p", won: [0], lost: [] }] })).toBe(false);
});

test("of too many tallies, leaves out those with the fewest games, and does not ask for them again", () => {
  const tallies = Array.from({ length: 70 }, (_, index) => ({ id: `t${index}`, won: [index + 1], lost: [] }));
  const merged = mergeProgress({ tallies });
  expect([merged.tallies.length, merged.tallies.at(-1).id]).toEqual([PROGRESS_LIMITS.tallies, "t6"]);
  expect(addsProgress(merged, { tallies })).toBe(false);
});
