import { actionKind, actionTime, DEFAULT_RULES, mulberry32, rulesOf, SEATS } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import { verifyReplay } from "@shadowdrop/replay";
import { expect, it } from "vitest";
import { Handling } from "../../../game/input/handling";
import { InputClock } from "../../../game/input/input-clock";
import { DEFAULT_SETTINGS } from "../../../game/settings/settings";
import { DuoGame } from "./duo-game";

/** Every piece that falls straight down clears two rows, and gravity is fast enough to lock some. */
const CLEARING = { rows: Array(8).fill("GGGG..GGGG"), queue: "O".repeat(30), lines: 100 };
/** The first piece to lock tops out. */
const BRIMFUL = { rows: Array(20).fill("GGGGGGGGG."), queue: "OO" };

/** Local time and round time are the same. */
function running(start, rules = DEFAULT_RULES) {
  const game = new DuoGame({ seed: 1, rules, starts: [start, start], names: ["Ann", "Bo"] });
  game.resume(-LIMITS.countdownMs);
  return game;
}

/** On a grid of 10 ms, so that the two players' presses, repeats and locks often coincide. */
function scriptOf(seed) {
  const random = mulberry32(seed);
  const moves = ["hardDrop", "hardDrop", "softDrop", "softDrop", "left", "right", "rotate180", "hold"];
  let atMs = 0;
  const after = (most) => {
    atMs += 10 + 10 * (random() % most);
    return atMs;
  };
  return Array.from({ length: 150 }, () => moves[random() % moves.length]).flatMap((move) => [
    { move, atMs: after(20), isDown: true },
    { move, atMs: after(70), isDown: false },
  ]);
}

/** As the page does it: seat 0 is always served first. */
function playOut(scripts, rules, frameMs) {
  const game = running(CLEARING, rules);
  const handlings = game.drivers.map((driver) => {
    const target = { ...driver, boardAt: (atMs) => driver.boardsAt(atMs).front };
    const handling = new Handling(
      target,
      () => ({ ...DEFAULT_SETTINGS, dasMs: 100, arrMs: 10 }),
      new InputClock(() => 0),
    );
    driver.beforeActing((untilMs) => handling.advance(untilMs));
    return handling;
  });
  const events = SEATS.flatMap((seat) => scripts[seat].map((event) => ({ ...event, seat })));
  events.sort((a, b) => a.atMs - b.atMs);
  for (let nowMs = 0; !game.result; nowMs += frameMs) {
    while (events[0]?.atMs <= nowMs) {
      const { seat, move, atMs, isDown } = events.shift();
      if (isDown) handlings[seat].press(move, move, atMs);
      else handlings[seat].release(move, atMs);
    }
    for (const seat of SEATS) {
      game.drivers[seat].catchUp(nowMs);
      handlings[seat].advance(nowMs);
    }
  }
  return game;
}

it.each([{}, { arrival: "queued" }, { attack: "bonus", overflow: "trim" }])(
  "gives the same keys the same round in either seat and at any frame rate, under %o",
  (choices) => {
    const rules = rulesOf(choices);
    let received = 0;
    for (let seed = 0; seed < 3; seed++) {
      const [ann, bo] = [scriptOf(seed), scriptOf(seed + 100)];
      const game = playOut([ann, bo], rules, 7);
      expect(playOut([bo, ann], rules, 250).actions.toReversed()).toEqual(game.actions);
      expect(verifyReplay(game.replay(new Date(0)))).toMatchObject({ ok: true, result: game.result });
      received += game.actions.flat().filter((action) => actionKind(action) === "receive").length;
    }
    expect(received).toBeGreaterThan(0);
  },
);

it("draws two who press the same keys", () => {
  const game = playOut([scriptOf(3), scriptOf(3)], DEFAULT_RULES, 16);
  expect(game.actions[0]).toEqual(game.actions[1]);
  expect(game.result).toEqual({ winner: null, reason: "topOut" });
});

it("lets two clears of one millisecond both happen before either's rows rise", () => {
  const game = running(CLEARING);
  for (const driver of game.drivers) driver.input("hardDrop", 100.5);
  game.drivers[0].boardsAt(200);
  for (const actions of game.actions) {
    expect(actions.map((action) => `${actionKind(action)} ${actionTime(action)}`)).toEqual([
      "hardDrop 100",
      "receive 101",
    ]);
  }
});

it.each([
  [100.9, null],
  [101, 1],
])("after a top-out at 100 ms, a drop at %d ms leaves the winner %s", (atMs, winner) => {
  const game = running(BRIMFUL);
  game.drivers[0].input("hardDrop", 100);
  game.drivers[1].input("hardDrop", atMs);
  game.drivers[0].boardsAt(200);
  expect(game.result).toEqual({ winner, reason: "topOut" });
});

it("takes no input in a pause or the countdown after it, and goes on from the same time", () => {
  const game = running({});
  game.pause(1500);
  game.drivers[0].input("hardDrop", 2000);
  game.resume(10_000);
  game.drivers[1].input("hardDrop", 12_999);
  const { front, back } = game.drivers[0].boardsAt(13_500);
  expect([front.pieces, back.pieces, game.elapsedMs(13_500)]).toEqual([0, 0, 2000]);
});

it("is taken up from its replay with an attack still on its way", () => {
  const game = running(CLEARING);
  game.drivers[0].input("hardDrop", 100);
  game.drivers[0].input("hardDrop", 300);
  game.pause(300);
  const replay = game.replay(new Date(0));
  const again = DuoGame.from(replay, verifyReplay(replay));
  const boards = [game, again].map((each) => {
    each.resume(0);
    return each.drivers[1].boardsAt(LIMITS.countdownMs + 100);
  });
  const [stacks, stacksAgain] = boards.map(({ front, back }) => [front.rows, back.rows]);
  expect(stacksAgain).toEqual(stacks);
  expect(boards[1].front.rowsReceived).toBe(4);
});
