import { createRound } from "@shadowdrop/engine";
import { createRoomState } from "@shadowdrop/protocol";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { drawScene } from "./layout";
import { paint } from "./paint";

const { boards } = createRound({
  seed: 1,
  starts: [
    { rows: ["LL........"], queue: "O" },
    { rows: ["G........G", "GGG......G"], queue: "I" },
  ],
});

function screenOf({ name = "Ada", text = "hello", columns = 80, rows = 24, palette = "none", ...changes } = {}) {
  const players = [
    { id: "a", name },
    { id: "b", name: "Bo" },
  ];
  const lateness = [
    { late: true, spentMs: 12_000 },
    { late: false, spentMs: 0 },
  ];
  const log = [{ id: 1, at: 0, kind: "chat", name, text }];
  const room = { ...createRoomState("ABC234", 0), round: { players, lateness, result: null }, log };
  const view = { seat: 0, guest: players[0], phase: "playing", connection: "live", clock: { running: true } };
  const controls = { draft: null, notice: null, swapped: false };
  const scene = { view, room, boards, roundMs: 0, clockMs: 90_000, personPlays: true, ...controls, ...changes };
  return drawScene(scene, { columns, rows, palette }).map((line) => paint(line, palette));
}

const floorOf = (lines) => lines.slice(20, 22).map((line) => line.slice(10, 32));

test("the stack, the ghost and the shadow behind them differ even without colour", () => {
  expect(floorOf(screenOf())).toEqual(["│░░ · · ·[][] · · ·░░│", "│████░░ ·[][] · · ·░░│"]);
  expect(floorOf(screenOf({ swapped: true }))).toEqual(["│██ · · · · · · · ·██│", "│██████[][][][] · ·██│"]);
});

test("the table clock, names, log and a coming forfeit are shown", () => {
  const lines = screenOf();
  expect(lines[0]).toMatch(/^0?1:30 {2}Ada 0–0 Bo$/);
  expect(lines.join("\n")).toContain("<Ada> hello");
  expect(lines[23]).toBe("Ada is late, and forfeits in 18 s");
});

test("any text at any size fills the screen exactly, and brings no control character", () => {
  const unit = fc.constantFrom("\x1b[2J", "\x9b", "\x07", "\r", "\n", "\u202e", "漢", "👍🏽", "e\u0301", "word", " ");
  const text = fc.string({ unit, maxLength: 60, size: "max" });
  const size = { columns: fc.integer({ min: 1, max: 130 }), rows: fc.integer({ min: 1, max: 40 }) };
  fc.assert(
    fc.property(fc.record({ name: text, text, draft: fc.option(text), ...size }), (options) => {
      const lines = screenOf(options);
      expect(lines).toHaveLength(options.rows);
      expect(lines.join("")).not.toMatch(/[\p{Control}\u202e]/u);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(options.columns);
    }),
    { numRuns: 60 },
  );
});

test("the countdown is shown in whole seconds", () => {
  const view = { seat: 0, phase: "countdown", connection: "live", clock: {} };
  expect(screenOf({ view, roundMs: -1200 })[23]).toBe("Starting in 2");
});

function roomWith(settings, rest = {}) {
  const room = createRoomState("ABC234", 0);
  return { ...room, settings: { ...room.settings, ...settings }, ...rest };
}

test("someone who joins can read the match's length and any unusual rule", () => {
  const termsShown = (settings) =>
    screenOf({ room: roomWith(settings), columns: 104 })[3]
      .slice(44)
      .trim();
  expect(termsShown({})).toBe("");
  expect(termsShown({ firstTo: 3, attack: "bonus", timed: true })).toBe("First to 3 · Timed · Bonus attacks");
  expect(termsShown({ arrival: "queued", overflow: "trim", handicap: [0, 2] })).toBe(
    "Queued arrival · Overflow trimmed · Handicap",
  );
});

test.each([
  [2, null, "Enter: next round"],
  [1, { winner: 0, reason: "goal" }, "Enter: rematch"],
  [null, null, "Enter: rematch"],
])("after a round of a first to %s, a rematch is offered only if no match goes on", (firstTo, result, offer) => {
  const players = ["Ada", "Bo"].map((name) => ({ id: name, name }));
  const round = { players, result: { winner: 0, reason: "topOut" } };
  const room = roomWith({ firstTo }, { round, match: { players, wins: [1, 0], result } });
  const view = { seat: 0, phase: "ended", connection: "live", clock: {} };
  expect(screenOf({ room, view })[23]).toContain(offer);
});
