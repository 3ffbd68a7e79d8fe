import {
  actionKind,
  type Board,
  createRound,
  previewOf,
  printRow,
  printStack,
  type RoundSetup,
  type Rules,
  rulesOf,
  SEATS,
  type Seat,
  type Start,
  WELL_WIDTH,
  withSeat,
} from "@shadowdrop/engine";
import { type Move, type PlayedRound, playedRound, stepsOf } from "./played-round";
import { fewerMoves, halves, hurried, shorterLists, soonerMoves } from "./simpler-moves";

type Plan = readonly [RoundSetup, readonly Move[]];

/** Leaves out whatever is at its default. */
function withStart(setup: RoundSetup, seat: Seat, start: Start): RoundSetup {
  const given = Object.entries(start).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  const bare = given.length > 0 ? Object.fromEntries(given) : undefined;
  return { ...setup, starts: withSeat(setup.starts ?? [undefined, undefined], seat, bare) };
}

/** The pieces that a seat is dealt from `board` until `end`, with one to spare for the hold. */
function queueOf(board: Board, end: Board): string {
  return [board.piece?.kind, ...previewOf(board, end.pieces - board.pieces + 1)].join("");
}

/**
 * Begins from a position that play had reached. Merely leaving out early moves would change every later placement, so
 * this is what turns fifty pieces and a clear into one row and one drop.
 */
function* laterStarts({ setup, steps, end }: PlayedRound): Generator<Plan> {
  for (const [index, { seat, before, after }] of [...steps.entries()].reverse()) {
    const board = after.boards[seat];
    const isFresh = board.pieces > before.boards[seat].pieces || board.hold !== before.boards[seat].hold;
    if (!isFresh || board.piece === null) continue;
    const { hold, lines, rowsReceived } = board;
    const [rows, waiting] = [printStack(board), board.waiting.map(printRow)];
    const start = { rows, queue: queueOf(board, end.boards[seat]), hold, lines, rowsReceived, waiting };
    const moves = steps.filter((step, at) => at > index || step.seat !== seat);
    yield [withStart(setup, seat, start), hurried(moves, seat, Math.min(board.timeMs, board.piece.spawnedAt))];
  }
}

/** Moves the stack under the piece, in place of a shift of the piece. */
function* fewerShifts({ setup, steps }: PlayedRound): Generator<Plan> {
  for (const [index, { seat, action }] of steps.entries()) {
    const kind = actionKind(action);
    const start = setup.starts?.[seat];
    if (!start?.rows || (kind !== "left" && kind !== "right")) continue;
    const cut = kind === "right" ? 1 : -1;
    const rows = start.rows.map((row) => row.slice(cut) + row.slice(0, cut));
    yield [withStart(setup, seat, { ...start, rows }), steps.toSpliced(index, 1)];
  }
}

/** Names the pieces that were dealt, so that the seed no longer matters. */
function withoutSeed({ setup, end }: PlayedRound): RoundSetup {
  const { boards } = createRound(setup);
  return SEATS.reduce<RoundSetup>(
    (named, seat) =>
      withStart(named, seat, { ...setup.starts?.[seat], queue: queueOf(boards[seat], end.boards[seat]) }),
    { ...setup, seed: 0 },
  );
}

function* simplerRules(rules: Rules, fixed: Partial<Rules>): Generator<Rules> {
  for (const name of Object.keys(rules) as (keyof Rules)[]) {
    const simpler = rulesOf({ ...rules, [name]: fixed[name] });
    if (simpler[name] !== rules[name]) yield simpler;
  }
}

function* simplerRows(rows: readonly string[]): Generator<string[]> {
  yield* shorterLists(rows);
  const grey = rows.map((row) => row.replace(/[^.]/g, "G"));
  if (grey.join() !== rows.join()) yield grey;
  const emptied = (row: string, x: number): string => `${row.slice(0, x)}.${row.slice(x + 1)}`;
  for (let x = 0; x < WELL_WIDTH; x++) {
    if (rows.some((row) => row[x] !== ".")) yield rows.map((row) => emptied(row, x));
  }
  for (const [y, row] of rows.entries()) {
    for (const { index } of row.matchAll(/[^.]/g)) yield rows.with(y, emptied(row, index));
  }
}

function* simplerStarts(start: Start): Generator<Start> {
  const { rows = [], waiting = [], queue = "", hold, lines = 0, rowsReceived = 0 } = start;
  if (hold) yield { ...start, hold: null };
  for (const less of halves(lines)) yield { ...start, lines: lines - less };
  for (const less of halves(rowsReceived)) yield { ...start, rowsReceived: rowsReceived - less };
  for (const shorter of shorterLists([...queue])) yield { ...start, queue: shorter.join("") };
  for (const simpler of simplerRows(waiting)) yield { ...start, waiting: simpler };
  for (const simpler of simplerRows(rows)) yield { ...start, rows: simpler };
}

/** Each has fewer moves, or else the same moves sooner or from a plainer setup, so shrinking always ends. */
function* simplerPlans(played: PlayedRound, fixed: Partial<Rules>): Generator<Plan> {
  const { setup, steps } = played;
  yield* laterStarts(played);
  for (const moves of fewerMoves(steps)) yield [setup, moves];
  yield* fewerShifts(played);
  if (setup.seed !== 0) yield [withoutSeed(played), steps];
  for (const rules of simplerRules(rulesOf(setup.rules), fixed)) yield [{ ...setup, rules }, steps];
  for (const seat of SEATS) {
    for (const start of simplerStarts(setup.starts?.[seat] ?? {})) yield [withStart(setup, seat, start), steps];
  }
  for (const moves of soonerMoves(steps)) yield [setup, moves];
}

/** Rounds of legal play that are simpler than this one, and keep the rules in `fixed`. The boldest come first. */
export function* simplerRounds(played: PlayedRound, fixed: Partial<Rules>): Generator<PlayedRound> {
  for (const [setup, moves] of simplerPlans(played, fixed))
    yield playedRound(setup, stepsOf(createRound(setup), moves));
}
