import { type Cell, type PieceKind, previewOf, printRow, printStack, type Spin, type Start } from "@shadowdrop/engine";
import { appraise, choose } from "../choice";
import { skillOf } from "../level";
import type { Placement } from "../placement";
import { type Decision, usesHold } from "./decision";
import { outcomeOf } from "./outcome";

/** It searches three times for each placement, so under bonus attacks it follows fewer lines than in play. */
const JUDGE = { ...skillOf(5), buildingBeam: 10 };
/** About what the judge takes off for a new hole. Costs are given in holes, which a player can picture. */
const HOLE_WORTH = 75;
/** Anything cheaper is a matter of taste. Needless holes are not, even where the coming pieces would soon mend them. */
const LEAST_COST = 1;
const LEAST_COST_WITH_HOLES = 0.5;
/** The cost of losing, and so the most that anything costs. */
const FATAL_COST = 20;
/** Only a line of play that tops out is worth less. */
const LOST_WORTH = -50_000;

/** One place for a piece, and what locking it there does. */
export interface ReviewedPlacement {
  readonly kind: PieceKind;
  readonly cells: readonly Cell[];
  /** Whether it is the piece that `hold` brings out. */
  readonly usesHold: boolean;
  readonly spin: Spin;
  readonly rowsCleared: number;
  readonly holesMade: number;
}

/** A placement that the strongest bot thinks much worse than its own. */
export interface Mistake {
  /** Which of the player's locks it was, from 1. */
  readonly pieceNumber: number;
  /** The round time of `position`. */
  readonly timeMs: number;
  /** What the player saw. Its queue is the falling piece and the previews. */
  readonly position: Start;
  readonly played: ReviewedPlacement;
  readonly better: ReviewedPlacement;
  /** How much worse it is, where a new hole is about 1. From 0.5 to 20. */
  readonly cost: number;
  /** Whether the bot sees a top-out follow it, and none follow the better placement. */
  readonly isFatal: boolean;
}

/** A mistake before it is put in words and pictures, which only the costliest few need. */
export interface Finding {
  readonly decision: Decision;
  readonly better: Placement;
  readonly cost: number;
  readonly isFatal: boolean;
}

/** Null if the placement is good enough, or if the position was lost anyway. */
export function findingOf(decision: Decision): Finding | null {
  const { options, played, board, opponent } = decision;
  const better = choose(options, board, opponent, JUDGE, () => 0);
  if (better === null || better === played) return null;
  const betterWorth = appraise(better, board, opponent, JUDGE);
  if (betterWorth < LOST_WORTH) return null;
  const playedWorth = appraise(played, board, opponent, JUDGE);
  const cost = Math.min(FATAL_COST, (betterWorth - playedWorth) / HOLE_WORTH);
  const holesOf = ({ position }: Placement): number => outcomeOf(board.rows, position).holesMade;
  const least = holesOf(played) > holesOf(better) ? LEAST_COST_WITH_HOLES : LEAST_COST;
  return cost >= least ? { decision, better, cost, isFatal: playedWorth < LOST_WORTH } : null;
}

export function mistakeOf({ decision, better, cost, isFatal }: Finding): Mistake {
  const { board, timeMs, played } = decision;
  const reviewed = (placement: Placement): ReviewedPlacement => ({
    kind: placement.position.kind,
    cells: placement.cells,
    usesHold: usesHold(placement),
    spin: placement.spin,
    ...outcomeOf(board.rows, placement.position),
  });
  return {
    pieceNumber: board.pieces + 1,
    timeMs,
    position: {
      rows: printStack(board),
      queue: [board.piece?.kind, ...previewOf(board)].join(""),
      hold: board.hold,
      waiting: board.waiting.map(printRow),
    },
    played: reviewed(played),
    better: reviewed(better),
    cost,
    isFatal,
  };
}
