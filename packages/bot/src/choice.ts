import {
  type Board,
  dropDistance,
  FULL_ROW,
  type PieceKind,
  type Position,
  previewOf,
  VISIBLE_HEIGHT,
  WELL_WIDTH,
} from "@shadowdrop/engine";
import { lowered } from "./flight";
import { footprintOf, footprintsOf } from "./footprint";
import { attackValue, stackCost, type Target } from "./judge";
import type { Skill } from "./level";
import type { Placement } from "./placement";

/** How many lines of play are followed to the next piece. It bounds the thinking. */
const BEAM_WIDTH = 6;
const LANDING_ROW_COST = 12;
const CLEARED_CELL_GAIN = 6;
const INPUT_COST = 0.5;
const LOCK_OUT_COST = 100_000;

/** A line of play: where things stand after `first` and some more pieces. */
interface Line {
  readonly first: Placement;
  readonly rows: readonly number[];
  readonly waiting: number;
  readonly hold: PieceKind | null;
  /** How many of the previews it has used. */
  readonly dealt: number;
  readonly target: Target | null;
  /** What its locks have earned. */
  readonly earned: number;
  /** That, less the trouble of the stack that they leave. */
  readonly worth: number;
}

function afterLock(line: Line, position: Position, hold: PieceKind | null, dealt: number, skill: Skill): Line {
  const { masks, left, bottom } = footprintOf(position);
  const lowest = position.y + bottom;
  const rows = line.rows.slice();
  const sent: number[] = [];
  while (rows.length < lowest + masks.length) rows.push(0);
  for (let i = masks.length - 1; i >= 0; i--) {
    const row = rows[lowest + i] as number;
    rows[lowest + i] = row | ((masks[i] as number) << (position.x + left));
    if (rows[lowest + i] !== FULL_ROW) continue;
    sent.push(row);
    rows.splice(lowest + i, 1);
  }

  let earned = line.earned - LANDING_ROW_COST * (lowest + (masks.length - 1) / 2 - line.rows.length / 2);
  earned += CLEARED_CELL_GAIN * sent.length ** 2;
  if (sent.length === 0 && lowest >= VISIBLE_HEIGHT) earned -= LOCK_OUT_COST;
  const waiting = Math.max(0, line.waiting - sent.length);
  let { target } = line;
  if (target && sent.length > line.waiting) {
    sent.length -= line.waiting;
    earned += attackValue(sent, target);
    target = { floor: sent.at(-1) as number, height: target.height + sent.length };
  }
  const worth = earned - stackCost(rows, waiting, skill.digs);
  return { first: line.first, rows, waiting, hold, dealt, target, earned, worth };
}

/** Pieces that are still previews are only imagined dropped straight down, which is far cheaper than a search. */
function afterEachDrop(line: Line, kind: PieceKind, hold: PieceKind | null, skill: Skill): Line[] {
  const lines: Line[] = [];
  for (const { rotation, twin, left, bottom, width } of footprintsOf(kind)) {
    if (twin !== rotation) continue;
    for (let column = 0; column + width <= WELL_WIDTH; column++) {
      const above = { kind, rotation, x: column - left, y: line.rows.length - bottom };
      lines.push(afterLock(line, lowered(above, dropDistance(line.rows, above)), hold, line.dealt + 1, skill));
    }
  }
  return lines;
}

function bestOf(lines: readonly Line[]): Line[] {
  const best: Line[] = [];
  for (const line of lines) {
    let place = best.length;
    while (place > 0 && line.worth > (best[place - 1] as Line).worth) place--;
    if (place === BEAM_WIDTH) continue;
    best.splice(place, 0, line);
    if (best.length > BEAM_WIDTH) best.pop();
  }
  return best;
}

/** The placement that a player of this skill likes best. `chance` gives numbers from 0 up to 1. */
export function choose(
  placements: readonly Placement[],
  board: Board,
  opponent: Board | null,
  skill: Skill,
  chance: () => number,
): Placement | null {
  const { rows, hold, piece } = board;
  if (piece === null) return null;
  const previews = previewOf(board);
  const waiting = board.waiting.length;
  const target =
    skill.aims && opponent
      ? {
          floor: opponent.waiting.at(-1)?.mask ?? opponent.rows[0] ?? 0,
          height: opponent.rows.length + opponent.waiting.length,
        }
      : null;

  let lines = placements.map((first) => {
    const earned = skill.carelessness * chance() - INPUT_COST * first.inputs.length;
    const start = { first, rows, waiting, hold, dealt: 0, target, earned, worth: 0 };
    const swaps = first.inputs[0] === "hold";
    return afterLock(start, first.position, swaps ? piece.kind : hold, swaps && hold === null ? 1 : 0, skill);
  });
  for (let depth = 0; depth < skill.lookahead; depth++) {
    const further: Line[] = [];
    for (const line of bestOf(lines)) {
      const next = previews[line.dealt] as PieceKind;
      further.push(...afterEachDrop(line, next, line.hold, skill));
      if (line.hold && line.hold !== next) further.push(...afterEachDrop(line, line.hold, next, skill));
    }
    lines = further;
  }
  return bestOf(lines)[0]?.first ?? null;
}
