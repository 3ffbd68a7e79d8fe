import {
  attackOf,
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
import { builtCost, slotOf } from "./build";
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
/** To one who builds, each row sent is a gain, and each row cleared is stack spent. */
const BUILDER = { sentRow: 70, spentRow: 20, backToBack: 0, landingRow: 12, wastedT: 0 };
/** With more rows than this, risen or waiting, it stops building and clears what it can. */
const BUILDING_HEIGHT = 11;

/** What holds for every line of play from one board. */
interface Outlook {
  readonly board: Board;
  readonly skill: Skill;
  readonly isBuilding: boolean;
}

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
interface Lock {
  readonly position: Position;
  readonly spin: Spin;
  readonly hold: PieceKind | null;
  readonly dealt: number;
}

function afterLock(line: Line, { position, spin, hold, dealt }: Lock, { board, skill, isBuilding }: Outlook): Line {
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
  let earned =
    line.earned -
    (isBuilding ? BUILDER.landingRow : LANDING_ROW_COST) * (lowest + (masks.length - 1) / 2 - line.rows.length / 2);
  if (isBuilding && position.kind === "T" && spin !== "full") earned -= BUILDER.wastedT;
  if (cleared.length > 0) {
    backToBack = cleared.length === 4 || spin !== "none";
    const clear = { rows: cleared, spin, backToBack: backToBack && line.backToBack, timeMs: board.timeMs };
    const attack = attackOf(board.rules, clear);
    earned += isBuilding
      ? BUILDER.sentRow * attack.length - BUILDER.spentRow * cleared.length
      : CLEARED_CELL_GAIN * cleared.length ** 2;
    if (target && attack.length > waiting) {
      const sent = attack.slice(0, attack.length - waiting);
      earned += attackValue(sent, target);
      target = { floor: sent.at(-1) as number, height: target.height + sent.length };
    }
    waiting = Math.max(0, waiting - attack.length);
  } else if (lowest >= VISIBLE_HEIGHT) {
    earned -= LOCK_OUT_COST;
  }
  const worth =
    earned -
    (isBuilding
      ? builtCost(rows, waiting) - (backToBack ? BUILDER.backToBack : 0)
      : stackCost(rows, waiting, skill.digs));
  return { first: line.first, rows, waiting, hold, backToBack, dealt, target, earned, worth };
}

/** Previews are only imagined dropped straight down, or spun into a slot, which is far cheaper than a search. */
function afterEachDrop(line: Line, kind: PieceKind, hold: PieceKind | null, outlook: Outlook): Line[] {
  const dealt = line.dealt + 1;
  const slot = outlook.isBuilding && kind === "T" && slotOf(line.rows);
  const lines = slot ? [afterLock(line, { position: slot, spin: "full", hold, dealt }, outlook)] : [];
  for (const { rotation, twin, left, bottom, width } of footprintsOf(kind)) {
    if (twin !== rotation) continue;
    for (let column = 0; column + width <= WELL_WIDTH; column++) {
      const above = { kind, rotation, x: column - left, y: line.rows.length - bottom };
      const position = lowered(above, dropDistance(line.rows, above));
      lines.push(afterLock(line, { position, spin: "none", hold, dealt }, outlook));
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

function outlookOf(board: Board, skill: Skill): Outlook {
  const hasRoom = board.rows.length + board.waiting.length <= BUILDING_HEIGHT;
  return { board, skill, isBuilding: skill.builds && board.rules.attack === "bonus" && hasRoom };
}

function firstLines(
  placements: readonly Placement[],
  outlook: Outlook,
  opponent: Board | null,
  chance: () => number = () => 0,
): Line[] {
  const { board, skill } = outlook;
  const { rows, hold, piece, backToBack } = board;
  if (piece === null) return [];
  const waiting = board.waiting.length;
  const target =
    skill.aims && opponent
      ? {
          floor: opponent.waiting.at(-1)?.mask ?? opponent.rows[0] ?? 0,
          height: opponent.rows.length + opponent.waiting.length,
        }
      : null;
  return placements.map((first) => {
    const { position, spin, inputs } = first;
    const earned = skill.carelessness * chance() - INPUT_COST * inputs.length;
    const start = { first, rows, waiting, hold, backToBack, dealt: 0, target, earned, worth: 0 };
    const swaps = inputs[0] === "hold";
    const lock = { position, spin, hold: swaps ? piece.kind : hold, dealt: swaps && hold === null ? 1 : 0 };
    return afterLock(start, lock, outlook);
  });
}

function bestFollowing(first: readonly Line[], outlook: Outlook): Line | undefined {
  const previews = previewOf(outlook.board);
  let lines = first;
  for (let depth = 0; depth < outlook.skill.lookahead; depth++) {
    const further: Line[] = [];
    for (const line of bestOf(lines)) {
      const next = previews[line.dealt] as PieceKind;
      further.push(...afterEachDrop(line, next, line.hold, outlook));
      if (line.hold && line.hold !== next) further.push(...afterEachDrop(line, line.hold, next, outlook));
    }
    lines = further;
  }
  return bestOf(lines)[0];
}

/** The placement that a player of this skill likes best. `chance` gives numbers from 0 up to 1. */
export function choose(
  placements: readonly Placement[],
  board: Board,
  opponent: Board | null,
  skill: Skill,
  chance: () => number,
): Placement | null {
  const outlook = outlookOf(board, skill);
  return bestFollowing(firstLines(placements, outlook, opponent, chance), outlook)?.first ?? null;
}

/** The worth of the best line of play that begins with this placement. A new hole costs about 75. */
export function appraise(placement: Placement, board: Board, opponent: Board | null, skill: Skill): number {
  const outlook = outlookOf(board, skill);
  return bestFollowing(firstLines([placement], outlook, opponent), outlook)?.worth ?? -LOCK_OUT_COST;
}
