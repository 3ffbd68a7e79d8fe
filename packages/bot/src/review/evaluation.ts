import type { Board } from "@shadowdrop/engine";
import { stackCost } from "../judge";

/** The bot minds height only near the top, but every row is one less to spare. */
const ROW_TROUBLE = 40;
/** The difference in trouble that reads as three quarters of the way to the chart's edge. */
const CLEAR_LEAD = 1000;

function troubleOf({ rows, waiting }: Board): number {
  return stackCost(rows, waiting.length, true) + ROW_TROUBLE * (rows.length + waiting.length);
}

/** For two boards, from −1 where the first has lost to 1 where it has won. For one, from 0, lost, to 1, empty. */
export function evaluationOf(own: Board, other: Board | undefined): number {
  if (!other) return own.piece ? 1 - Math.tanh((troubleOf(own) - stackCost([], 0, true)) / CLEAR_LEAD) : 0;
  if (own.piece && other.piece) return Math.tanh((troubleOf(other) - troubleOf(own)) / CLEAR_LEAD);
  const lasted = ({ toppedOutAt }: Board): number => toppedOutAt ?? Number.POSITIVE_INFINITY;
  return Math.sign(lasted(own) - lasted(other));
}
