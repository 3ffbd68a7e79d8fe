import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arbitraryRound, type PlayedRound } from "./generators";
import {
  ACTION_KINDS,
  actionFor,
  actionKind,
  actionTime,
  attackOf,
  boardAt,
  cellsOf,
  createBoard,
  createRound,
  FULL_ROW,
  fits,
  ghostOf,
  lockTick,
  mulberry32,
  packAction,
  playBoard,
  playRound,
  previewOf,
  printRow,
  printStack,
  resultOf,
  SEATS,
  type Seat,
} from "./index";
import { EMPTY } from "./testing/script";

const forRandomRounds = (check: (played: PlayedRound) => void) => fc.assert(fc.property(arbitraryRound(), check));

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const field of Object.values(Object.freeze(value))) deepFreeze(field);
  }
  return value;
}

const cellCount = (pictures: string[]) => pictures.join("").replaceAll(".", "").length;

// Far quicker than toEqual, which is left to explain a difference.
function expectSame(actual: unknown, expected: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected);
}

describe("determinism", () => {
  test("the same actions give the same board, in one run or one by one", () => {
    forRandomRounds(({ setup, steps, actions, end }) => {
      for (const seat of SEATS) {
        const incoming = steps.filter((step) => step.seat !== seat).flatMap((step) => step.sent);
        expectSame(playBoard(createRound(setup).boards[seat], actions[seat], incoming).board, end.boards[seat]);
      }
    });
  });

  test("any valid interleaving of the two players gives the same round", () => {
    forRandomRounds(({ setup, actions, end }) => {
      const random = mulberry32(setup.seed);
      const next: [number, number] = [0, 0];
      let round = createRound(setup);
      for (let tries = 0; SEATS.some((seat) => next[seat] < actions[seat].length) && tries < 100_000; tries++) {
        const seat = (random() % 2) as Seat;
        const progress = playRound(round, seat, actions[seat].slice(next[seat], next[seat] + (random() % 60)));
        next[seat] += progress.next;
        round = progress.round;
      }
      expectSame(round, end);
    });
  });

  test("splitting time changes nothing", () => {
    forRandomRounds(({ setup, steps }) => {
      const random = mulberry32(setup.seed);
      for (const { seat, action, before, after } of steps) {
        const fromMs = before.boards[seat].timeMs + 1;
        if (fromMs === actionTime(action)) continue;
        const tick = packAction(fromMs + (random() % (actionTime(action) - fromMs)), "tick");
        const { round, fault } = playRound(before, seat, [tick, action]);
        if (fault) expect(round.boards[seat].toppedOutAt).toBe(after.boards[seat].toppedOutAt);
        else expectSame(round, after);
      }
    });
  });

  test("both players get one sequence, each at their own pace", () => {
    forRandomRounds(({ setup, steps }) => {
      const first = createBoard({ seed: setup.seed });
      const bags = [first.piece?.kind, ...previewOf(first, 1000)].join("");
      for (const { seat, after } of steps) {
        const board = after.boards[seat];
        const { queue = "", hold } = setup.starts?.[seat] ?? {};
        const drawn = board.pieces + (board.hold && !hold ? 2 : 1);
        if (board.piece) expectSame(previewOf(board).join(""), (queue + bags).slice(drawn, drawn + 5));
      }
    });
  });

  test("a result, once proved, never changes", () => {
    forRandomRounds(({ steps }) => {
      for (const { before, after } of steps) if (resultOf(before)) expectSame(resultOf(after), resultOf(before));
    });
  });
});

describe("the well", () => {
  test("every sent row has a gap, exactly where the locking piece lay in it", () => {
    forRandomRounds(({ steps }) => {
      for (const { seat, action, before, sent } of steps) {
        expectSame(
          sent.flatMap(({ rows }) => rows).filter(({ mask }) => mask === FULL_ROW || mask === 0),
          [],
        );
        const board = boardAt(before.boards[seat], actionTime(action));
        const ghost = ghostOf(board);
        if (actionKind(action) !== "hardDrop" || !ghost || board.pieces > before.boards[seat].pieces) continue;
        const completed = printStack(board).filter((row, fromTop, all) => {
          const added = cellsOf(ghost).filter(([, y]) => y === all.length - 1 - fromTop);
          return cellCount([row]) + added.length === EMPTY.length;
        });
        const { lastClear } = playBoard(board, [packAction(board.timeMs + 1, "hardDrop")]).board;
        const made = lastClear ? attackOf(board.rules, { ...lastClear, rows: completed }) : [];
        const uncancelled = made.slice(0, Math.max(0, made.length - board.waiting.length));
        expectSame(
          sent.flatMap(({ rows }) => rows.map(printRow)),
          uncancelled,
        );
      }
    });
  });

  test("cells are conserved under keep", () => {
    forRandomRounds(({ setup, steps }) => {
      if (setup.rules?.overflow !== "keep") return;
      for (const { seat, action, before, after } of steps) {
        const [was, is] = [before.boards[seat], after.boards[seat]];
        if (is.piece === null) continue;
        const received = actionKind(action) === "receive" ? (before.incoming[seat][0]?.rows ?? []) : [];
        const offered = [...was.waiting, ...received].map(printRow);
        const left = offered.length - is.waiting.length;
        const risen = offered.slice(left - (is.rowsRisen - was.rowsRisen), left);
        const added = 4 * (is.pieces - was.pieces) + cellCount(risen) - 10 * (is.lines - was.lines);
        expectSame(cellCount(printStack(is)), cellCount(printStack(was)) + added);
      }
    });
  });

  test("the piece never overlaps the stack, and no row is left full", () => {
    forRandomRounds(({ steps }) => {
      for (const { seat, after } of steps) {
        const { piece, rows } = after.boards[seat];
        const overlaps = piece !== null && cellsOf(piece).some(([x, y]) => ((rows[y] ?? 0) >> x) & 1);
        expectSame([overlaps, piece === null || fits(rows, piece), rows.includes(FULL_ROW)], [false, true, false]);
      }
    });
  });

  test("no input sequence stalls a piece for ever", () => {
    const input = fc.constantFrom(...ACTION_KINDS.filter((kind) => kind !== "hardDrop" && kind !== "receive"));
    const loop = fc.array(fc.tuple(input, fc.integer({ min: 5, max: 499 })), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(fc.nat(0xffffffff), loop, (seed, inputs) => {
        const actions = [];
        // One hold can restart the 30 s once.
        for (let timeMs = 0; timeMs < 60_000; ) {
          for (const [kind, gapMs] of inputs) {
            timeMs += gapMs;
            actions.push(packAction(timeMs, kind));
          }
        }
        expect(playBoard(createBoard({ seed }), actions).board.pieces).toBeGreaterThan(0);
      }),
    );
  });
});

describe("values", () => {
  test("nothing changes its input", () => {
    forRandomRounds(({ steps }) => {
      for (const { seat, action, before, after } of steps.filter(
        ({ sent }, index) => sent.length > 0 || index % 16 === 0,
      )) {
        const frozen = deepFreeze(structuredClone(before));
        const board = frozen.boards[seat];
        const timeMs = actionTime(action);
        actionFor(board, actionKind(action) ?? "tick", timeMs);
        lockTick(board, timeMs);
        previewOf(board);
        expectSame(playRound(frozen, seat, deepFreeze([action])).round, after);
      }
    });
  });

  test("a round holds only integers, and plays on the same after a trip through JSON", () => {
    forRandomRounds(({ steps, end }) => {
      expect(JSON.parse(JSON.stringify(end))).toStrictEqual(end);
      for (const { seat, action, before, after } of steps.filter((_, index) => index % 16 === 0)) {
        const text = JSON.stringify(before, (key, value) => {
          if (typeof value === "number" && !Number.isSafeInteger(value)) throw new Error(`${key} is ${value}`);
          return value;
        });
        expectSame(playRound(JSON.parse(text), seat, [action]).round, after);
      }
    });
  });

  test("an input that actionFor leaves out would have done no more than a tick", () => {
    forRandomRounds(({ steps }) => {
      for (const { seat, action, before, after } of steps) {
        const timeMs = actionTime(action);
        const made = actionFor(before.boards[seat], actionKind(action) ?? "tick", timeMs);
        if (made === null) expectSame(playRound(before, seat, [packAction(timeMs, "tick")]).round, after);
        else expectSame(made, action);
      }
    });
  });
});
