import { ACTION_KINDS, createBoard, mulberry32, packAction, playBoard } from "@shadowdrop/engine";
import { describe, expect, test } from "vitest";
import { createBot } from "../bot";
import { Follower } from "./follower";
import { outcomeOf } from "./outcome";
import { reviewReplay } from "./review";
import { roundBetween, script } from "./testing/games";

const solo = (start, words) => reviewReplay({ seed: 1, players: [{ start, actions: script(words) }] });
const bots = (...levels) => levels.map((level, seed) => createBot({ level, seed }));

describe("keys", () => {
  test.each([
    ["a plain drop", "T", "hardDrop", 1, 0],
    ["two taps", "T", "left left hardDrop", 3, 0],
    ["two quick taps", "T", "left 80 left hardDrop", 3, 0],
    ["there and back", "T", "left right hardDrop", 3, 2],
    ["taps to the wall", "O", "left left left left hardDrop", 5, 3],
    ["a key held to the wall", "O", "left 167 left 33 left 33 left hardDrop", 2, 0],
    ["the slowest held key", "O", "left 400 left 100 left 100 left hardDrop", 2, 0],
    ["an instant repeat", "O", "left 100 slideLeft hardDrop", 2, 0],
    ["a held key and a tap back", "O", "left 167 left 33 left 33 left right hardDrop", 3, 0],
    ["a key held through a turn", "T", "left 167 left 33 left 300 rotateCw 4 left hardDrop", 3, 0],
    ["three turns for one", "T", "rotateCw rotateCw rotateCw hardDrop", 4, 2],
    ["two turns, by someone who makes no half turns", "T", "rotateCw rotateCw hardDrop", 3, 0],
    ["two turns, by someone who does", "TT", "rotateCw rotateCw hardDrop rotate180 hardDrop", 2.5, 1],
    ["a soft drop", "T", "down 50 down 50 down 50 down hardDrop", 2, 0],
    ["hold", "TO", "hold left hardDrop", 3, 0],
    ["steering a piece and then holding it", "TO", "rotateCw hold hardDrop", 3, 1],
    ["leaving it to gravity", "T", "left 20000 tick", 1, 0],
  ])("%s", (_, queue, words, keysPerPiece, wastedKeys) => {
    expect(solo({ queue }, words).players[0]).toMatchObject({ keysPerPiece, wastedKeys });
  });

  test("a spin wastes none of the turns that it needs", () => {
    const start = { rows: ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], queue: "T" };
    const [player] = solo(start, "rotateCw slideDown rotateCw hardDrop").players;
    expect(player).toMatchObject({ keysPerPiece: 4, wastedKeys: 0, linesPerMinute: 200 });
  });
});

test.each([
  ["an S on the floor", [], "S", "hardDrop", 1],
  ["a bridge", ["...G..G...", "...G..G..."], "I", "hardDrop", 4],
  ["a piece over an old hole", ["....GG....", "G........."], "O", "hardDrop", 0],
  ["a cover that clears at once", ["GGG....GGG", "GGGG.GGGGG"], "I", "hardDrop", 0],
])("holes made by %s", (_, rows, queue, words, holesMade) => {
  expect(solo({ rows, queue }, words).players[0].holesMade).toBe(holesMade);
});

test.each([
  { seed: 1 },
  { seed: 2, rules: { arrival: "queued", overflow: "trim" } },
  { seed: 3, starts: [{ lines: 190 }, { lines: 190, rows: ["GGGG.GGGGG"], hold: "T" }] },
])("the figures and the chart agree with the round: %j", (setup) => {
  const { replay, boards, result } = roundBetween(bots(1, 4), setup, 120_000);
  const { players, evaluations, durationMs } = reviewReplay(replay);
  expect(result.winner).toBe(1);
  expect(players.map(({ pieces }) => pieces)).toEqual(boards.map(({ pieces }) => pieces));
  expect(players[0].piecesPerSecond).toBeCloseTo((1000 * boards[0].pieces) / boards[0].toppedOutAt);
  expect(players[1].rowsSentPerMinute).toBeCloseTo((60_000 * boards[1].rowsSent) / durationMs);
  expect(evaluations.at(-1)).toEqual({ timeMs: durationMs, value: -1 });
  expect(evaluations.at(-3).value).toBeLessThan(-0.3);
  expect(Math.abs(evaluations[0].value)).toBeLessThan(0.1);
});

test("a solo game's chart falls from an empty well to a top-out", () => {
  const values = solo({ queue: "O".repeat(11) }, Array(11).fill("500 hardDrop").join(" ")).evaluations.map(
    ({ value }) => value,
  );
  expect([values[0], values.at(-1)]).toEqual([1, 0]);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
});

test("every lock of random play is seen where the engine made it, by a drop, a move or gravity", () => {
  const causes = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const random = mulberry32(seed);
    const first = createBoard({ seed, start: { lines: (seed % 3) * 80 } });
    const actions = [];
    let end = first;
    for (let timeMs = 0; end.piece; timeMs += 1 + (random() % (random() % 60 ? 60 : 40_000))) {
      const kind = random() % 50 ? ACTION_KINDS[random() % 9] : ACTION_KINDS[9 + (random() % 2)];
      actions.push(packAction(timeMs, kind));
      end = playBoard(end, actions.slice(-1)).board;
    }
    const follower = new Follower(0, first, actions);
    while (!follower.isFinished) {
      const { nextMs } = follower;
      const lock = follower.step();
      if (!lock) continue;
      const last = lock.inputs.at(-1);
      causes.add(last?.timeMs !== nextMs ? "gravity" : last.kind === "hardDrop" ? "drop" : "move");
      const piece = { ...lock.board.piece, ...lock.position, resting: true, dueAt: nextMs + 1, spawnedAt: nextMs };
      const placed = playBoard({ ...lock.board, piece }, [packAction(nextMs, "hardDrop")]).board;
      expect(placed.rows).toEqual(follower.board.rows);
      expect(outcomeOf(lock.board.rows, lock.position).rowsCleared).toBe(placed.lines - lock.board.lines);
    }
    expect({ ...follower.board, timeMs: end.timeMs }).toEqual(end);
  }
  expect([...causes].sort()).toEqual(["drop", "gravity", "move"]);
});

test("an attack may be taken at a time before it was made, as the verifier allows", () => {
  const sender = { start: { rows: ["LLL....JJJ"], queue: "I" }, actions: script("900 hardDrop") };
  const { players } = reviewReplay({ seed: 1, players: [{ actions: script("receive hardDrop") }, sender] });
  expect(players.map(({ pieces }) => pieces)).toEqual([1, 1]);
});

test("a game with no actions has figures of zero", () => {
  expect(reviewReplay({ seed: 1, players: [{ actions: [] }] })).toMatchObject({
    durationMs: 0,
    players: [{ pieces: 0, piecesPerSecond: 0, keysPerPiece: 0, rowsSentPerMinute: 0, mistakes: [] }],
  });
});

test("four idle hours have a chart of the usual size", () => {
  const { evaluations, players } = solo({}, "14400000 tick");
  expect(evaluations).toHaveLength(241);
  expect(players[0].pieces).toBeGreaterThan(9);
});

test("progress rises to 1, and throwing from it stops the review", () => {
  const replay = { seed: 1, players: [{ actions: script("hardDrop left hardDrop hardDrop") }] };
  const shares = [];
  reviewReplay(replay, (share) => shares.push(share));
  expect(shares).toEqual([0.25, 0.75, 1]);
  const stop = () => {
    throw new Error("Enough");
  };
  expect(() => reviewReplay(replay, stop)).toThrow("Enough");
});

test.each([
  [[], "one or two players"],
  [[{ actions: script("left receive") }], "player 1, action 2: there is no attack to receive"],
  [[{ actions: [] }, { actions: script("left 0 left") }], "player 2, action 2: its time is not after"],
  [[{ actions: script("3000000 tick left") }], "action 2: the player has already topped out"],
  [[{ actions: [-16] }], "action 1: its time is outside"],
  [[{ actions: [Number.NaN] }], "action must be a whole number, not NaN"],
])("refuses an illegal replay: %j", (players, reason) => {
  expect(() => reviewReplay({ seed: 1, players })).toThrow(reason);
});
