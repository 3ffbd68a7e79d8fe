import * as must from "@shadowdrop/checks";
import type { Board } from "./board";
import { cutStack, draftOf } from "./draft";
import { parseRow } from "./picture";
import { isPieceKind, type PieceKind } from "./piece";
import { ARRIVAL_RULES, ATTACK_RULES, DEFAULT_RULES, OVERFLOW_RULES, type Rules, rulesOf, WELL_HEIGHT } from "./rules";
import { draw } from "./sequence";
import { spawn } from "./spawn";
import { FULL_ROW, type Row } from "./well";

/** A position to begin from. */
export interface Start {
  /** Pictures from the top down to the floor: piece letters, `G` for grey and `.` for empty. */
  readonly rows?: readonly string[];
  /** The first pieces. The seeded bags follow from their beginning. */
  readonly queue?: string;
  readonly hold?: PieceKind | null;
  /** Lines already counted. */
  readonly lines?: number;
  /** Rows already received, which count for the level but not as lines. */
  readonly rowsReceived?: number;
  /** Pictures of received rows that have yet to enter, topmost first. */
  readonly waiting?: readonly string[];
}

/** All that decides a board before its first action. By default the well is empty and the rules are the default. */
export interface BoardSetup {
  /** An unsigned 32-bit integer. */
  readonly seed: number;
  readonly rules?: Partial<Rules>;
  readonly start?: Start;
}

function rowsFault(name: string, pictures: readonly string[]): string | null {
  for (const [index, picture] of pictures.entries()) {
    const row = parseRow(picture);
    if (!row) return `${name} row ${index + 1} must be ten of IOTSZJL, G and "."`;
    if (row.mask === FULL_ROW) return `${name} row ${index + 1} is full`;
  }
  return null;
}

/** Why `createBoard` would refuse this setup, or null if it would not. */
export function setupFault({ seed, rules, start = {} }: BoardSetup): string | null {
  must.beObject("rules", rules ?? {});
  must.beObject("start", start);
  if (seed !== seed >>> 0) return `the seed must be a whole number from 0 to 4294967295, not ${seed}`;
  if (!OVERFLOW_RULES.includes(rules?.overflow ?? DEFAULT_RULES.overflow))
    return `overflow must be keep or trim, not ${rules?.overflow}`;
  if (!ARRIVAL_RULES.includes(rules?.arrival ?? DEFAULT_RULES.arrival))
    return `arrival must be instant or queued, not ${rules?.arrival}`;
  if (!ATTACK_RULES.includes(rules?.attack ?? "plain")) return `attack must be plain or bonus, not ${rules?.attack}`;
  const { rows = [], queue = "", hold = null, lines = 0, rowsReceived = 0, waiting = [] } = start;
  must.beList("start.rows", rows);
  must.beList("start.waiting", waiting);
  must.beText("start.queue", queue);
  if (rows.length > WELL_HEIGHT) return `the start has ${rows.length} rows, and a well has ${WELL_HEIGHT}`;
  for (const letter of queue)
    if (!isPieceKind(letter)) return `the start's queue may hold only the letters IOTSZJL, not ${letter}`;
  if (hold !== null && !isPieceKind(hold)) return "the start's hold must be one of IOTSZJL";
  for (const [name, count] of Object.entries({ lines, rowsReceived }))
    if (!Number.isSafeInteger(count) || count < 0) return `the start's ${name} must be a whole number, 0 or more`;
  return rowsFault("start", rows) ?? rowsFault("waiting", waiting);
}

/** A board with its first piece spawned at time 0. Throws a RangeError if `setupFault` finds one. */
export function createBoard(setup: BoardSetup): Board {
  const fault = setupFault(setup);
  if (fault) throw new RangeError(`Cannot create a board: ${fault}`);
  const { seed, rules, start } = setup;
  const board = draftOf({
    rules: rulesOf({ ...rules }),
    timeMs: -1,
    rows: [],
    colours: [],
    piece: null,
    sequence: { opening: start?.queue ?? "", bag: 0, random: seed | 0 },
    hold: start?.hold ?? null,
    holdUsed: false,
    waiting: start?.waiting?.map((picture) => parseRow(picture) as Row) ?? [],
    lines: start?.lines ?? 0,
    score: 0,
    pieces: 0,
    rowsSent: 0,
    rowsReceived: start?.rowsReceived ?? 0,
    rowsRisen: 0,
    combo: 0,
    backToBack: false,
    lastClear: null,
    toppedOutAt: null,
  });
  // Pushed, because V8 gives a mapped array a second hidden class, which would slow every read of a row.
  for (const picture of start?.rows?.toReversed() ?? []) {
    const { mask, colours } = parseRow(picture) as Row;
    board.rows.push(mask);
    board.colours.push(colours);
  }
  cutStack(board, WELL_HEIGHT);
  spawn(board, draw(board.sequence), 0);
  return board;
}
