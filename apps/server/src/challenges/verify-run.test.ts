import { actionKind, actionTime, digStart, mulberry32, packAction } from "@shadowdrop/engine";
import { decodeReplay, encodeBinary, encodeText } from "@shadowdrop/replay";
import { describe, expect, test } from "vitest";
import { CHALLENGE_LIMITS } from "../storage/archive/challenges/limits";
import { actionsOf, lengthOf, playRun, retimed, withPlayer } from "../testing/runs";
import { isCopy } from "./fingerprint";
import { parseDay } from "./parse-day";
import { verifyRun } from "./verify-run";

const TERMS = { mode: "daily", seed: 7 };
const DIG = playRun("daily", 7, { piecesPerSecond: 2 });
const { start, actions } = DIG.players[0];

const verdictOf = (replay, terms = TERMS) => verifyRun(encodeBinary(replay), terms);
const ticks = (length, fromMs) => Array.from({ length }, (_, index) => packAction(fromMs + index, "tick"));

test.each([
  ["wrongSeed", { ...DIG, seed: 8 }],
  ["wrongStart", withPlayer(DIG, { start: undefined })],
  ["wrongStart", withPlayer(DIG, { start: digStart(8) })],
  ["wrongStart", withPlayer(DIG, { start: { rows: start.rows.slice(1) } })],
  ["wrongStart", withPlayer(DIG, { start: { rows: start.rows.map((row) => row.replaceAll("G", "I")) } })],
  ["wrongStart", withPlayer(DIG, { start: { ...start, hold: "I" } })],
  ["wrongStart", withPlayer(DIG, { start: { ...start, queue: "IIII" } })],
  ["wrongStart", withPlayer(DIG, { start: { ...start, lines: 1 } })],
  ["wrongStart", withPlayer(DIG, { start: { ...start, waiting: [start.rows[0]] } })],
  ["wrongRules", { ...DIG, rules: { ...DIG.rules, overflow: "trim" } }],
  ["wrongRules", { ...DIG, rules: { ...DIG.rules, attack: "bonus" } }],
  ["notSolo", { ...DIG, players: [DIG.players[0], { name: "Other", actions: [] }] }],
  ["unfinishedRun", withPlayer(DIG, { actions: actions.slice(0, -1) })],
  ["unfinishedRun", withPlayer(DIG, { actions: [] })],
  ["unfinishedRun", withPlayer(DIG, { actions: ticks(1, 600_000) })],
  ["nothingToReceive", withPlayer(DIG, { actions: [packAction(0, "receive"), ...actions] })],
  ["tooLarge", withPlayer(DIG, { actions: [...actions, ...ticks(CHALLENGE_LIMITS.runActions, lengthOf(DIG) + 1)] })],
])("a run is refused as %s (case %#)", (code, replay) => {
  expect(verdictOf(replay).objection.code).toBe(code);
});

test("a run is the same in either form, under any labels, and whatever follows its finish", () => {
  const { run } = verdictOf(DIG);
  expect(run).toMatchObject({ mode: "daily", seed: 7, mark: lengthOf(DIG) });
  expect(actionsOf(decodeReplay(run.bytes).replay)).toEqual(actions);
  const wordy = withPlayer(
    { ...DIG, mode: "dig", date: "1999-01-01" },
    {
      name: "Someone else",
      start: { rows: ["..........", ...start.rows], hold: null, queue: "", lines: 0 },
      actions: [...actions, packAction(lengthOf(DIG) + 9000, "hardDrop")],
    },
  );
  expect(verifyRun(new TextEncoder().encode(encodeText(wordy)), TERMS)).toEqual({ run });
});

test("without terms, a run's mode is its label, or else what it looks like", () => {
  const runs = [DIG, { ...DIG, mode: "daily" }, playRun("sprint", 7), playRun("marathon", 7)];
  expect(runs.map((replay) => verdictOf(replay, null).run.mode)).toEqual(["dig", "daily", "sprint", "marathon"]);
  expect(verdictOf({ ...DIG, mode: "practice" }, null).objection.code).toBe("wrongMode");
  expect(verdictOf({ ...DIG, mode: "sprint" }, null).objection.code).toBe("wrongStart");
});

describe("a copy", () => {
  const original = verdictOf(DIG).run;
  const isCopied = (replay) => isCopy(verdictOf(replay).run, original);
  const spaced = retimed(DIG, (ms) => ms * 1.2);
  /** A second `hold` is blocked, and a tick never does anything. */
  const padded = actionsOf(spaced).flatMap((action, index, all) =>
    actionTime(all[index + 1] ?? 0) > actionTime(action) + 1
      ? [action, packAction(actionTime(action) + 1, actionKind(action) === "hold" ? "hold" : "tick")]
      : [action],
  );

  test.each([
    ["as it is", DIG],
    ["a millisecond earlier", retimed(DIG, (ms) => ms - 1)],
    ["half a second later", retimed(DIG, (ms) => ms + 500)],
    ["a little faster", retimed(DIG, (ms) => ms * 0.97)],
    ["ten times as fast", retimed(DIG, (ms) => ms / 10)],
    ["with no time between its inputs", retimed(DIG, () => 0)],
    ["with a tremble", retimed(DIG, (ms, index) => ms + (index % 5) * 3)],
    ["with ticks and blocked inputs", withPlayer(DIG, { actions: padded })],
  ])("is known %s", (_how, replay) => {
    expect(isCopied(replay)).toBe(true);
  });

  test("is not made by someone who has learnt every input, and keeps its rhythm to within 25 ms a key", () => {
    const random = mulberry32(1);
    for (let person = 0; person < 200; person++) {
      let driftMs = 0;
      const drifting = (ms) => {
        driftMs += (random() % 51) - 25;
        return ms + driftMs;
      };
      const { run } = verdictOf(retimed(DIG, drifting));
      expect([run.inputs, isCopy(run, original)]).toEqual([original.inputs, false]);
    }
  });
});

test.each([
  ["2031-03-05", ["2031-03-05", " 2031-3-5 ", "2031/03/05", "2031.3.5.", "20310305", "2031–03–05", "２０３１-03-05"]],
  [null, ["", "today", "2031-02-30", "2031-13-01", "05/03/2031", "0001-01-01", "2031-03-05\0", "2031"]],
])("a day is read as %s", (day, texts) => {
  expect(texts.map(parseDay)).toEqual(texts.map(() => day));
});
