import {
  type Board,
  dropDistance,
  FULL_ROW,
  type PieceKind,
  type Position,
  previewOf,
  type Spin,
  VISIBLE_HEIGHT,
  WELL_WIDTH,
} from "@shadowdrop/engine";
import { slotOf } from "./build";
import { lowered } from "./flight";
import { footprintOf, footprintsOf } from "./footprint";
import { attackValue, type Target } from "./judge";
import type { Skill } from "./level";
import type { Placement } from "./placement";
import { type Style, styleOf } from "./style";

const LANDING_ROW_COST = 12;
const INPUT_COST = 0.5;
const LOCK_OUT_COST = 100_000;

/** A line of play: where things stand after `first` and some more pieces. */
interface Line {
  readonly first: Placement;
  readonly rows: readonly number[];
  readonly waiting: number;
  readonly hold: PieceKind | null;
  readonly backToBack: boolean;
  /** How many of the previews it has used. */
  readonly dealt: number;
  readonly target: Target | null;
  /** What its locks have earned. */
  readonly earned: number;
  /** That, less the trouble of the stack that they leave. */
  readonly worth: number;
}

/** A piece's place, and what holding and dealing it leave. */
interface Lock extends Pick<Line, "hold" | "dealt"> {
  readonly position: Position;
  readonly spin: Spin;
}

function afterLock(line: Line, { position, spin, hold, dealt }: Lock, style: Style): Line {
  const { masks, left, bottom } = footprintOf(position);
  const lowest = position.y + bottom;
  const rows = line.rows.slice();
  const cleared: number[] = [];
  while (rows.length < lowest + masks.length) rows.push(0);
  for (let i = masks.length - 1; i >= 0; i--) {
    const row = rows[lowest + i] as number;
    rows[lowest + i] = row | ((masks[i] as number) << (position.x + left));
    if (rows[lowest + i] !== FULL_ROW) continue;
    cleared.push(row);
    rows.splice(lowest + i, 1);
  }

  let { target, waiting, backToBack } = line;
  let earned = line.earned - LANDING_ROW_COST * (lowest + (masks.length - 1) / 2 - line.rows.length / 2);
  if (cleared.length > 0) {
    backToBack = cleared.length === 4 || spin !== "none";
    const attack = style.attackOf(cleared, spin, backToBack && line.backToBack);
    earned += style.gainOf(cleared.length, attack.length);
    if (target && attack.length > waiting) {
      const sent = attack.slice(0, attack.length - waiting);
      earned += attackValue(sent, target);
      target = { floor: sent.at(-1) as number, height: target.height + sent.length };
    }
    waiting = Math.max(0, waiting - attack.length);
  } else if (lowest >= VISIBLE_HEIGHT) {
    earned -= LOCK_OUT_COST;
  }
  const worth = earned - style.costOf(rows, waiting, backToBack);
  return { first: line.first, rows, waiting, hold, backToBack, dealt, target, earned, worth };
}

/** Previews are only imagined dropped straight down, or spun into a slot, which is far cheaper than a search. */
function afterEachDrop(line: Line, kind: PieceKind, hold: PieceKind | null, style: Style): Line[] {
  const dealt = line.dealt + 1;
  const slot = style.isBuilding && kind === "T" && slotOf(line.rows);
  const lines = slot ? [afterLock(line, { position: slot, spin: "full", hold, dealt }, style)] : [];
  for (const { rotation, twin, left, bottom, width } of footprintsOf(kind)) {
    if (twin !== rotation) continue;
    for (let column = 0; column + width <= WELL_WIDTH; column++) {
      const above = { kind, rotation, x: column - left, y: line.rows.length - bottom };
      const position = lowered(above, dropDistance(line.rows, above));
      lines.push(afterLock(line, { position, spin: "none", hold, dealt }, style));
    }
  }
  return lines;
}

function leadAlike(a: Line, b: Line): boolean {
  return a.hold === b.hold && a.rows.length === b.rows.length && a.rows.every((row, y) => row === b.rows[y]);
}

/** Best first. A long plan reaches one stack in many orders, which would crowd out the rest. */
function bestOf(lines: readonly Line[], { beamWidth, isBuilding }: Style): Line[] {
  const best: Line[] = [];
  for (const line of lines) {
    let place = best.length;
    while (place > 0 && line.worth > (best[place - 1] as Line).worth) place--;
    if (place === beamWidth) continue;
    const twin = isBuilding ? best.findIndex((other) => leadAlike(other, line)) : -1;
    if (twin >= 0 && twin < place) continue;
    if (twin >= 0) best.splice(twin, 1);
    best.splice(place, 0, line);
    if (best.length > beamWidth) best.pop();
  }
  return best;
}

function bestLine(
  placements: readonly Placement[],
  board: Board,
  opponent: Board | null,
  skill: Skill,
  chance: () => number,
): Line | undefined {
  const { rows, hold, piece, backToBack } = board;
  if (piece === null) return undefined;
  const style = styleOf(board, skill);
  const previews = previewOf(board);
  const waiting = board.waiting.length;
  const target =
    style.aims && opponent
      ? {
          floor: opponent.waiting.at(-1)?.mask ?? opponent.rows[0] ?? 0,
          height: opponent.rows.length + opponent.waiting.length,
        }
      : null;

  let lines = placements.map((first) => {
    const { position, spin, inputs } = first;
    const earned = skill.carelessness * chance() - INPUT_COST * inputs.length;
    const start = { first, rows, waiting, hold, backToBack, dealt: 0, target, earned, worth: 0 };
    const swaps = inputs[0] === "hold";
    const lock = { position, spin, hold: swaps ? piece.kind : hold, dealt: swaps && hold === null ? 1 : 0 };
    return afterLock(start, lock, style);
  });
  for (let depth = 0; depth < style.lookahead; depth++) {
    const further: Line[] = [];
    for (const line of bestOf(lines, style)) {
      const next = previews[line.dealt] as PieceKind;
      further.push(...afterEachDrop(line, next, line.hold, style));
      if (line.hold && line.hold !== next) further.push(...afterEachDrop(line, line.hold, next, style));
    }
    lines = further;
  }
  return bestOf(lines, style)[0];
}

/** The placement that a player of this skill likes best. `chance` gives numbers from 0 up to 1. */
export function choose(
  placements: readonly Placement[],
  board: Board,
  opponent: Board | null,
  skill: Skill,
  chance: () => number,
): Placement | null {
  return bestLine(placements, board, opponent, skill, chance)?.first ?? null;
}

/** The worth of the best line of play that begins with this placement. A new hole costs about 75. */
export function appraise(placement: Placement, board: Board, opponent: Board | null, skill: Skill): number {
  return bestLine([placement], board, opponent, skill, () => 0)?.worth ?? -LOCK_OUT_COST;
}
