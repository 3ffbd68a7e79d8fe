import { expect, test } from "vitest";
import { afterAbsence, afterGames, establishedForMs, isProvisional, NEWCOMER } from "./glicko";

const DAY_MS = 86_400_000;
const at = (value, deviation) => ({ value, deviation, volatility: 0.06 });

test("gives the example in Glickman's paper, whose steps are rounded", () => {
  const games = [
    [at(1400, 30), 1],
    [at(1550, 100), 0],
    [at(1700, 300), 0],
  ];
  const { value, deviation, volatility } = afterGames(at(1500, 200), games, 0.5);
  expect(Math.abs(value - 1464.06)).toBeLessThan(0.01);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(Math.abs(volatility - 0.05999)).toBeLessThan(0.00001);
});

test("a year away takes a deviation from 60 to 110, and no absence takes it past a newcomer's or lowers it", () => {
  expect(afterAbsence(at(1500, 60), 365 * DAY_MS).deviation).toBeCloseTo(110, 1);
  expect(establishedForMs(at(1500, 60)) / DAY_MS).toBeCloseTo(365, 0);
  expect(afterAbsence(at(1800, 340), 3650 * DAY_MS)).toEqual(at(1800, 350));
  expect(afterAbsence(at(1800, 60), -DAY_MS)).toEqual(at(1800, 60));
  expect([109.99, 110].map(isProvisional)).toEqual([false, true]);
});

test("stays finite for two who throw long runs of rounds to each other", () => {
  let [first, second] = [NEWCOMER, NEWCOMER];
  for (let round = 0; round < 20_000; round++) {
    const score = Number(round % 200 < 100);
    [first, second] = [afterGames(first, [[second, score]]), afterGames(second, [[first, 1 - score]])];
  }
  expect(first.volatility).toBeLessThanOrEqual(0.1);
  expect(first.value + second.value).toBeCloseTo(3000, 0);
});
