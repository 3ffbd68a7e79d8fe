import { actionKind, actionTime, createRound, playRound, resultOf, SEATS } from "@shadowdrop/engine";
import { describe, expect, test } from "vitest";
import { playBotRound } from "./round";

/** Runs each seat as far as the attacks made so far allow, as a verifier does. */
function rerun(setup, actions) {
  let round = createRound(setup);
  const next = [0, 0];
  for (let turn = 0; turn < actions[0].length + actions[1].length; turn++) {
    const seat = turn % 2;
    const progress = playRound(round, seat, actions[seat], next[seat]);
    expect([null, "nothingToReceive"]).toContain(progress.fault);
    round = progress.round;
    next[seat] = progress.next;
  }
  expect(next).toEqual(actions.map((list) => list.length));
  return round;
}

describe("playBotRound", () => {
  test.each([
    { seed: 1, levels: [3, 3] },
    { seed: 2, levels: [5, 1], rules: { arrival: "queued" } },
    { seed: 3, levels: [2, 4], rules: { overflow: "trim" } },
    { seed: 4, levels: [1, 3], starts: [{ lines: 190 }, { lines: 190 }] },
    { seed: 5, levels: [2, 3], piecesPerSecond: 20 },
  ])("gives actions that prove its round and result: %j", (setup) => {
    const { actions, round, result } = playBotRound(setup);
    expect(rerun(setup, actions)).toEqual(round);
    expect(resultOf(round)).toEqual(result);
  });

  test("repeats for one seed, and differs for another", () => {
    const actionsFor = (seed) => playBotRound({ seed, levels: [1, 2], limitMs: 10_000 }).actions;
    expect(actionsFor(1)).toEqual(actionsFor(1));
    expect(actionsFor(1)).not.toEqual(actionsFor(2));
  });

  test("at two pieces a second, presses four or five keys a piece, tens of milliseconds apart", () => {
    const { actions, round } = playBotRound({ seed: 1, levels: [4, 4], piecesPerSecond: 2 });
    for (const seat of SEATS) {
      const keys = actions[seat].filter((action) => !["receive", "tick"].includes(actionKind(action))).map(actionTime);
      expect(keys.length / round.boards[seat].pieces).toBeCloseTo(4.5, 0);
      expect(Math.min(...keys.slice(1).map((timeMs, i) => timeMs - keys[i]))).toBeGreaterThanOrEqual(20);
    }
  });

  test("ticks after a second of silence", () => {
    const [actions] = playBotRound({ seed: 1, levels: [1, 1], piecesPerSecond: 0.2, limitMs: 20_000 }).actions;
    const gaps = actions.slice(1).map((action, i) => actionTime(action) - actionTime(actions[i]));
    expect(Math.max(...gaps)).toBe(1000);
  });

  test("calls a round that reaches its limit a draw", () => {
    const { result, round } = playBotRound({ seed: 1, levels: [3, 3], limitMs: 3000 });
    expect(result).toEqual({ winner: null, reason: "timeLimit" });
    expect(round.boards[0].timeMs).toBeLessThanOrEqual(3000);
  });

  test("refuses a limit that is no time", () => {
    expect(() => playBotRound({ seed: 1, levels: [1, 1], limitMs: -1 })).toThrow("limitMs must be from 0");
  });
});
