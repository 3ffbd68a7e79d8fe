import {
  actionFor,
  type Board,
  boardAt,
  ghostOf,
  type InputKind,
  mulberry32,
  type Position,
  packAction,
  playBoard,
} from "@shadowdrop/engine";
import { choose } from "./choice";
import type { Move } from "./flight";
import { cellsKey } from "./footprint";
import { type BotLevel, type Skill, skillOf } from "./level";
import { Pace } from "./pace";
import { placementsBy, type Timing } from "./placement";

/** Two bots with the same options, asked at the same times about the same boards, play the same. */
export interface BotOptions {
  readonly level: BotLevel;
  /** Seeds its slips and its rhythm. It has nothing to do with the round's seed. */
  readonly seed: number;
  /** Overrides the level's own pace. */
  readonly piecesPerSecond?: number;
}

/** A player for one round. */
export interface Bot {
  /**
   * The inputs due by round time `timeMs`, to be played now, in order. Call it every 50 ms or more often, with the
   * boards as of their latest actions. Most calls return nothing and cost next to nothing.
   */
  inputsAt(board: Board, opponent: Board | null, timeMs: number): InputKind[];
}

// It taps rather than slides, because a person's slide takes as long as the taps.
const PLAIN_MOVES: readonly Move[] = ["rotateCw", "rotateCcw", "rotate180", "left", "right"];
const NIMBLE_MOVES: readonly Move[] = [...PLAIN_MOVES, "slideDown"];

interface Plan {
  readonly position: Position;
  /** Those still to be played. */
  readonly inputs: InputKind[];
  /** The board's count when the plan was made. */
  readonly rowsRisen: number;
}

function coversSameCells(a: Position, b: Position): boolean {
  return a.kind === b.kind && cellsKey(a) === cellsKey(b);
}

function stillArrives({ inputs, position }: Plan, board: Board, { startMs, inputMs }: Timing): boolean {
  const actions = inputs.map((kind, i) => packAction(startMs + i * inputMs, kind === "hardDrop" ? "tick" : kind));
  const end = playBoard(board, actions).board;
  const ghost = ghostOf(end);
  return end.pieces === board.pieces && ghost !== null && coversSameCells(ghost, position);
}

class Player implements Bot {
  private plan: Plan | null = null;
  /** The count of locks when it last looked, which tells one piece from the next. */
  private pieces = -1;

  constructor(
    private readonly skill: Skill,
    private readonly pace: Pace,
    private readonly chance: () => number,
  ) {}

  inputsAt(latest: Board, opponent: Board | null, timeMs: number): InputKind[] {
    let board = boardAt(latest, timeMs);
    if (board.piece && board.pieces !== this.pieces) {
      this.pieces = board.pieces;
      this.plan = null;
      this.pace.startPiece(board.piece.spawnedAt, timeMs);
    }
    const inputs: InputKind[] = [];
    while (board.piece && board.pieces === this.pieces) {
      const wasDropping = this.plan?.inputs[0] === "hardDrop";
      if (!this.pace.isDue(board.piece, wasDropping, timeMs)) break;
      const startMs = Math.max(Math.floor(timeMs), board.timeMs + 1);
      this.plan = this.revisedPlan(board, opponent, { startMs, inputMs: this.pace.keyMs });
      const kind = this.plan?.inputs[0];
      // A new plan that needs only a drop still waits for the beat.
      if (kind === "hardDrop" && !wasDropping) continue;
      const action = kind ? actionFor(board, kind, startMs) : null;
      this.plan?.inputs.shift();
      this.pace.pressKey(timeMs);
      if (!kind || action === null) break;
      inputs.push(kind);
      board = playBoard(board, [action]).board;
    }
    return inputs;
  }

  /** Keeps the plan if it can, or else its placement by another path. New rows call for a new choice. */
  private revisedPlan(board: Board, opponent: Board | null, timing: Timing): Plan | null {
    const { skill } = this;
    const old = this.plan?.rowsRisen === board.rowsRisen ? this.plan : null;
    if (old && stillArrives(old, board, timing)) return old;
    const placements = placementsBy(skill.nimble ? NIMBLE_MOVES : PLAIN_MOVES, board, { hold: skill.nimble, timing });
    const chosen =
      placements.find(({ position }) => old && coversSameCells(position, old.position)) ??
      choose(placements, board, opponent, skill, this.chance);
    return chosen && { position: chosen.position, inputs: [...chosen.inputs], rowsRisen: board.rowsRisen };
  }
}

export function botWith(skill: Skill, seed: number): Bot {
  if (!Number.isInteger(seed)) throw new RangeError(`A bot's seed must be a whole number, not ${seed}`);
  const random = mulberry32(seed);
  const chance = (): number => random() / 2 ** 32;
  return new Player(skill, new Pace(skill.piecesPerSecond, chance), chance);
}

/** Throws a RangeError that names the option at fault. */
export function createBot({ level, seed, piecesPerSecond }: BotOptions): Bot {
  return botWith(skillOf(level, piecesPerSecond), seed);
}
