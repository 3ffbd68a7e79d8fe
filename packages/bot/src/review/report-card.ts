import { type Action, actionKind, type Board } from "@shadowdrop/engine";
import type { Move } from "../flight";
import { type Decision, decisionAt, movesFor, wastedKeysOf } from "./decision";
import type { Lock } from "./follower";
import { pressesOf } from "./keys";
import { type Finding, findingOf, type Mistake, mistakeOf } from "./mistake";
import { outcomeOf } from "./outcome";

const MOST_MISTAKES = 5;

/** One player's figures. Rates are over the round, or up to their top-out. */
export interface PlayerReview {
  readonly pieces: number;
  readonly piecesPerSecond: number;
  /** Key presses, of which a held key is one. */
  readonly keysPerPiece: number;
  /** Shifts and turns beyond those of the shortest path to each placement. */
  readonly wastedKeys: number;
  readonly holesMade: number;
  readonly linesPerMinute: number;
  readonly rowsSentPerMinute: number;
  /** The five that cost the most, or fewer, in order of time. */
  readonly mistakes: readonly Mistake[];
}

/** Adds up one player's locks. It keeps only the costliest mistakes, so a long game takes no more memory. */
export class ReportCard {
  private readonly moves: readonly Move[];
  private findings: Finding[] = [];
  private keys = 0;
  private wastedKeys = 0;
  private holesMade = 0;
  private lines = 0;

  constructor(actions: readonly Action[]) {
    this.moves = movesFor(actions.some((action) => actionKind(action) === "rotate180"));
  }

  /** `endsSoloGame` says that nothing follows it. If it clears rows, it reached the goal, whatever stack it left. */
  add(lock: Lock, endsSoloGame: boolean): void {
    const atSpawn = decisionAt(lock.spawn, lock, this.moves);
    const { holesMade, rowsCleared } = outcomeOf(lock.board.rows, lock.position);
    this.keys += pressesOf(lock.inputs).all;
    this.wastedKeys += wastedKeysOf(lock, atSpawn);
    this.holesMade += holesMade;
    this.lines += rowsCleared;
    const finding = endsSoloGame && rowsCleared > 0 ? null : this.findingIn(lock, atSpawn);
    if (finding) this.findings = [...this.findings, finding].sort((a, b) => b.cost - a.cost).slice(0, MOST_MISTAKES);
  }

  /** `board` is the player's last. */
  review(board: Board, durationMs: number): PlayerReview {
    const { pieces } = board;
    const seconds = (board.toppedOutAt ?? durationMs) / 1000;
    const perSecond = (count: number): number => (seconds > 0 ? count / seconds : 0);
    return {
      pieces,
      piecesPerSecond: perSecond(pieces),
      keysPerPiece: pieces > 0 ? this.keys / pieces : 0,
      wastedKeys: this.wastedKeys,
      holesMade: this.holesMade,
      linesPerMinute: perSecond(60 * this.lines),
      rowsSentPerMinute: perSecond(60 * board.rowsSent),
      mistakes: this.findings.map(mistakeOf).sort((a, b) => a.pieceNumber - b.pieceNumber),
    };
  }

  /** Nobody knows whether the player chose before an attack or after it, so it has to be a mistake both times. */
  private findingIn(lock: Lock, atSpawn: Decision | null): Finding | null {
    const early = atSpawn && findingOf(atSpawn);
    if (!lock.attack || (atSpawn && !early)) return early;
    const atAttack = decisionAt(lock.attack, lock, this.moves);
    const late = atAttack && findingOf(atAttack);
    return late && (early ?? late);
  }
}
