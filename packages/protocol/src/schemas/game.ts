import {
  ARRIVAL_RULES,
  ATTACK_RULES,
  type Attack,
  type Board,
  OVERFLOW_RULES,
  PIECE_KINDS,
  type PieceKind,
  RESULT_REASONS,
  type Result,
  type Row,
  type Rules,
  SEATS,
  type Start,
} from "@shadowdrop/engine";
import * as v from "valibot";
import { define, described, flag, integer, roundMs, text } from "./define";

export const seat = v.picklist(SEATS);
export const pieceKind = define<PieceKind>("PieceKind")(v.picklist(PIECE_KINDS));

export const pictures = described(
  v.array(v.pipe(text, v.regex(/^[IOTSZJLG.]{10}$/))),
  "Rows from the top down: piece letters, G for grey and . for empty",
);

export const ruleFields = {
  overflow: v.picklist(OVERFLOW_RULES),
  arrival: v.picklist(ARRIVAL_RULES),
  attack: v.optional(v.picklist(ATTACK_RULES)),
};
export const rules = define<Rules>("Rules")(v.object(ruleFields));

export const resultFields = {
  winner: described(v.nullable(seat), "A seat, or null for a draw"),
  reason: v.picklist(RESULT_REASONS),
};
export const result = define<Result>("Result")(v.object(resultFields));

export const start = define<Start>("Start")(
  v.partial(
    v.object({
      rows: pictures,
      queue: v.pipe(text, v.regex(/^[IOTSZJL]*$/)),
      hold: v.nullable(pieceKind),
      lines: v.pipe(integer, v.minValue(0)),
      rowsReceived: v.pipe(integer, v.minValue(0)),
      waiting: pictures,
    }),
  ),
);

const row = define<Row>("Row")(v.object({ mask: integer, colours: integer }));
const attackFields = { timeMs: roundMs, rows: v.array(row) };
export const attack = define<Attack>("Attack")(v.object(attackFields));

export const board = define<Board>("Board")(
  v.object({
    rules,
    timeMs: described(integer, "The round time of its latest action, or -1"),
    rows: described(v.array(integer), "From the floor up. Bit x is set if column x is filled"),
    colours: described(v.array(integer), "For each row, three bits a column: an index into IOTSZJLG"),
    piece: v.nullable(
      v.object({
        kind: pieceKind,
        rotation: v.picklist([0, 1, 2, 3]),
        x: integer,
        y: integer,
        spawnedAt: roundMs,
        resting: flag,
        dueAt: roundMs,
        lowestRow: integer,
        hasRested: flag,
        resetsLeft: integer,
        turnTest: integer,
      }),
    ),
    sequence: v.object({ opening: text, bag: integer, random: integer }),
    hold: v.nullable(pieceKind),
    holdUsed: flag,
    waiting: v.array(row),
    lines: integer,
    score: integer,
    pieces: integer,
    rowsSent: integer,
    rowsReceived: integer,
    rowsRisen: integer,
    combo: integer,
    backToBack: flag,
    lastClear: v.nullable(
      v.object({
        ...attackFields,
        heights: v.array(integer),
        spin: v.picklist(["none", "mini", "full"]),
        backToBack: flag,
        combo: integer,
        emptiedWell: flag,
      }),
    ),
    toppedOutAt: v.nullable(roundMs),
  }),
);
