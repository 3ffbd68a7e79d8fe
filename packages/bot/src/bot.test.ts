import { actionFor, createBoard, lockTick, packAction, playBoard, previewOf, printStack } from "@shadowdrop/engine";
import { describe, expect, test } from "vitest";
import { createBot } from "./bot";
import { BOT_LEVELS } from "./level";

const LEVELS = BOT_LEVELS.map(({ level }) => level);

/** Drives a bot as a room session does, until it has locked `pieces`. `meddle` may change the board between calls. */
function drive(bot, first, pieces, { everyMs = 50, opponent = null, meddle = (board, _timeMs) => board } = {}) {
  let board = first;
  let gravityLocks = 0;
  const inputs = [];
  const sent = [];
  const play = (action) => {
    const progress = playBoard(board, [action]);
    expect(progress.fault).toBeNull();
    sent.push(...progress.sent);
    board = progress.board;
  };
  for (let timeMs = 0; board.piece && board.pieces < pieces; timeMs += everyMs) {
    const tick = lockTick(board, timeMs);
    if (tick !== null) {
      gravityLocks++;
      play(tick);
    }
    board = meddle(board, timeMs);
    for (const kind of bot.inputsAt(board, opponent, timeMs)) {
      const action = actionFor(board, kind, timeMs);
      expect(action, `${kind} at ${timeMs} ms is blocked`).not.toBeNull();
      play(action);
      inputs.push([timeMs, kind]);
    }
  }
  return { board, inputs, sent, gravityLocks };
}

describe("a bot", () => {
  test.each(LEVELS)("of level %i clears rows with inputs that all do something", (level) => {
    const { board } = drive(createBot({ level, seed: 1 }), createBoard({ seed: 1 }), 40);
    expect(board.toppedOutAt).toBeNull();
    expect(board.lines).toBeGreaterThanOrEqual(8);
  });

  test.each([1, 25, 50])("keeps its pace when it is asked every %i ms", (everyMs) => {
    const bot = createBot({ level: 3, seed: 1, piecesPerSecond: 2 });
    const { board } = drive(bot, createBoard({ seed: 2 }), 80, { everyMs });
    expect(board.pieces / (board.timeMs / 1000)).toBeCloseTo(2, 1);
  });

  test.each([70, 100, 130, 190])("plays on under the gravity of %i lines", (lines) => {
    const { board, gravityLocks } = drive(
      createBot({ level: 4, seed: 1 }),
      createBoard({ seed: 3, start: { lines } }),
      100,
    );
    expect(board).toMatchObject({ pieces: 100, toppedOutAt: null });
    expect(gravityLocks).toBe(0);
  });

  test("plays the same whatever lies beyond the previews, on either board", () => {
    const blind = (board) => ({
      ...board,
      sequence: { opening: `${previewOf(board).join("")}SSSS`, bag: 0, random: 0 },
    });
    const opponent = createBoard({ seed: 4, start: { rows: ["GGGG..GGGG"] } });
    const blinded = createBot({ level: 5, seed: 1 });
    const behindScreen = { inputsAt: (board, other, timeMs) => blinded.inputsAt(blind(board), blind(other), timeMs) };
    const inputsOf = (bot) => drive(bot, createBoard({ seed: 4 }), 40, { opponent }).inputs;
    expect(inputsOf(behindScreen)).toEqual(inputsOf(createBot({ level: 5, seed: 1 })));
  });

  test("chooses again when rows arrive", () => {
    const attack = { timeMs: 0, rows: Array(4).fill({ mask: 0b0111111111, colours: 0 }) };
    const meddle = (board, timeMs) =>
      timeMs === 400 ? playBoard(board, [packAction(400, "receive")], [attack]).board : board;
    const first = createBoard({ seed: 1, start: { queue: "ISSSS", hold: "S" } });
    const { board, inputs } = drive(createBot({ level: 3, seed: 1 }), first, 1, { meddle });
    expect(inputs[0][0]).toBeLessThan(400);
    expect(board.lines).toBe(4);
  });

  test("finds another path when an input is lost", () => {
    const first = createBoard({ seed: 5 });
    const bot = createBot({ level: 4, seed: 1 });
    let count = 0;
    const lossy = { inputsAt: (...view) => bot.inputsAt(...view).filter(() => count++ > 0) };
    const stackOf = (player) => printStack(drive(player, first, 1).board);
    expect(stackOf(lossy)).toEqual(stackOf(createBot({ level: 4, seed: 1 })));
  });

  test("does not make up for a stall with a burst of keys", () => {
    const bot = createBot({ level: 3, seed: 1 });
    const board = createBoard({ seed: 1 });
    bot.inputsAt(board, null, 0);
    expect(bot.inputsAt(board, null, 5000)).toHaveLength(1);
  });

  test("of level 5, unlike level 4, favours rows whose gaps the opponent's floor will cover", () => {
    const [left, right] = ["GGG.......", ".......GGG"].map((row) => createBoard({ seed: 1, start: { rows: [row] } }));
    const sentBy = (level, pieces, opponent) =>
      drive(createBot({ level, seed: 1 }), createBoard({ seed: 6 }), pieces, { opponent }).sent;
    const covered = (sent, opponent) => sent.filter(({ rows }) => opponent.rows[0] & ~rows[0].mask).length;
    const leftLean = (sent) => covered(sent, left) - covered(sent, right);
    expect(leftLean(sentBy(5, 150, left))).toBeGreaterThan(leftLean(sentBy(5, 150, right)));
    expect(sentBy(4, 30, left)).toEqual(sentBy(4, 30, right));
  });

  test("does nothing after a top-out", () => {
    const board = createBoard({ seed: 1, start: { rows: Array(22).fill("GGGGGGGGG.") } });
    expect(createBot({ level: 5, seed: 1 }).inputsAt(board, null, 1000)).toEqual([]);
  });

  test.each([
    [{ level: 6 }, "level must be 1, 2, 3, 4 or 5, not 6"],
    [{ level: "3" }, 'not "3"'],
    [{ seed: Number.NaN }, "seed must be a whole number, not NaN"],
    [{ piecesPerSecond: 0 }, "from 0.1 to 20 pieces a second, not 0"],
  ])("refuses %o", (options, message) => {
    expect(() => createBot({ level: 1, seed: 1, ...options })).toThrow(message);
  });
});
