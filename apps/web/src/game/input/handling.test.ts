import { actionKind, actionTime } from "@shadowdrop/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MOVES } from "../settings/controls";
import { DEFAULT_SETTINGS, INSTANT_SOFT_DROP } from "../settings/settings";
import { runningGame } from "../testing/games";
import { Handling } from "./handling";
import { InputClock } from "./input-clock";

/** Without ticks it takes every time as it is given. */
const FINE = new InputClock(() => 0);

/** Plays keys such as `[100, "+left"]`, drawing frames at `hz`, and lists the actions that came of them. */
function play(keys, { untilMs = 900, hz = 60, startsAt = 0, start = undefined, ...settings } = {}) {
  const game = runningGame({ start });
  game.pause(0);
  game.resume(startsAt);
  const target = {
    input: (kind, atMs) => game.input(kind, atMs),
    roundMsAt: (atMs) => game.roundMsAt(atMs),
    boardAt: (atMs) => game.boardsAt(atMs).front,
  };
  const handling = new Handling(target, () => ({ ...DEFAULT_SETTINGS, ...settings }), FINE);
  let frameMs = 0;
  for (const [atMs, key] of [...keys, [untilMs, "lose"]]) {
    for (; frameMs < atMs; frameMs += 1000 / hz) {
      handling.advance(frameMs);
      game.boardsAt(frameMs);
    }
    if (key === "lose") handling.releaseAll(atMs);
    else if (key[0] === "+") handling.press(key.slice(1), key.slice(1), atMs);
    else handling.release(key.slice(1), atMs);
  }
  const log = game.actions[0].map((action) => `${actionTime(action)} ${actionKind(action)}`);
  return { log: log.filter((line) => !line.endsWith("tick")).join(", "), board: game.boardsAt(untilMs).front };
}

const keysOf = (text) => text.split(", ").map((key) => [Number.parseInt(key, 10), key.split(" ")[1]]);

describe("handling", () => {
  it.each([
    ["moves once for a short press", "10 +right, 170 -right", {}, "10 right"],
    ["repeats after DAS at ARR, up to the wall", "10 +right", {}, "10 right, 177 right, 210 right, 243 right"],
    ["slides when ARR is 0", "10 +right", { arrMs: 0, dasMs: 80 }, "10 right, 90 slideRight"],
    ["ignores the system's own repeat", "10 +right, 40 +right, 70 +right, 100 -right", {}, "10 right"],
    [
      "lets the latest direction win, then goes back to the one still held",
      "10 +left, 50 +right, 230 -right, 440 -left",
      {},
      "10 left, 50 right, 217 right, 397 left, 430 left",
    ],
    [
      "keeps the charge when the older direction is released",
      "10 +left, 50 +right, 99 -left, 220 -right",
      {},
      "10 left, 50 right, 217 right",
    ],
    [
      "carries the charge to the next piece",
      "10 +left, 300 +hardDrop",
      { arrMs: 0 },
      "10 left, 177 slideLeft, 300 hardDrop, 301 slideLeft",
    ],
    [
      "pauses repeats for DAS cut",
      "10 +left, 300 +hardDrop",
      { arrMs: 0, dasCutMs: 50 },
      "10 left, 177 slideLeft, 300 hardDrop, 350 slideLeft",
    ],
    ["soft drops at a multiple of gravity", "10 +softDrop, 120 -softDrop", {}, "10 down, 60 down, 110 down"],
    [
      "soft drops instantly, and again for the next piece",
      "10 +softDrop, 99 +hardDrop, 200 -softDrop",
      { softDrop: INSTANT_SOFT_DROP },
      "10 slideDown, 99 hardDrop, 100 slideDown",
    ],
    ["lets go of everything when the focus is lost", "10 +left, 20 +softDrop, 30 lose", {}, "10 left, 20 down"],
    ["charges a direction held through the countdown", "10 +left", { startsAt: 500, arrMs: 0 }, "1 slideLeft"],
    ["allows two quick drops on purpose", "10 +hardDrop, 20 -hardDrop, 30 +hardDrop", {}, "10 hardDrop, 30 hardDrop"],
    [
      "ignores a drop meant for a piece that has just locked by itself",
      "10 +softDrop, 20 -softDrop, 560 +hardDrop, 600 -hardDrop, 700 +hardDrop",
      { softDrop: INSTANT_SOFT_DROP },
      "10 slideDown, 700 hardDrop",
    ],
  ])("%s", (_name, keys, options, expected) => {
    expect(play(keysOf(keys), options).log).toBe(expected);
  });

  it("slides a held piece into an opening that gravity brings it to", () => {
    const start = { rows: [...Array(2).fill("GGG......."), ...Array(18).fill(".........G")], queue: "I" };
    const { board } = play(keysOf("10 +left"), { start, arrMs: 0, untilMs: 2010 });
    expect(board.piece.x).toBe(0);
  });

  it("gives the same board for the same key times at 30, 60, 144 and 240 Hz", () => {
    const stroke = fc.tuple(fc.integer({ min: 1, max: 4000 }), fc.constantFrom("+", "-"), fc.constantFrom(...MOVES));
    const settings = fc.record({
      dasMs: fc.integer({ min: 0, max: 200 }),
      arrMs: fc.constantFrom(0, 1, 10, 33),
      dasCutMs: fc.constantFrom(0, 17),
      softDrop: fc.constantFrom(6, 20, INSTANT_SOFT_DROP),
      start: fc.record({ lines: fc.constantFrom(0, 90, 190) }),
    });
    fc.assert(
      fc.property(fc.array(stroke, { minLength: 20, maxLength: 60 }), settings, (strokes, options) => {
        let atMs = 0;
        const keys = strokes.map(([gap, edge, move]) => {
          atMs += gap / 10;
          return [atMs, edge + move];
        });
        const [first, ...others] = [30, 60, 144, 240].map((hz) => play(keys, { ...options, hz, untilMs: atMs + 500 }));
        for (const other of others) expect(other).toEqual(first);
      }),
      { numRuns: 20 },
    );
  });

  it("issues each repeat once when the target asks for a flush while taking it", () => {
    const inputs = [];
    const { board } = runningGame();
    const input = (kind, atMs) => {
      handling.advance(atMs + 5);
      inputs.push(`${atMs} ${kind}`);
    };
    const handling = new Handling(
      { input, boardAt: () => board, roundMsAt: (atMs) => atMs },
      () => DEFAULT_SETTINGS,
      FINE,
    );
    handling.press("key", "left", 0);
    handling.advance(200);
    expect(inputs).toEqual(["0 left", "167 left", "200 left"]);
  });
});
