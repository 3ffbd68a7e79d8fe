import type { ChallengeBoardId, ChallengePeriod } from "@shadowdrop/protocol";

const DAY_MS = 86_400_000;
export const ALL_TIME = "all";

/** One ranking: a board over a day, over the week that begins on a day, or over `ALL_TIME`. */
export interface BoardSpan {
  readonly board: ChallengeBoardId;
  readonly span: string;
}

/** As YYYY-MM-DD, in UTC. */
export function dayOf(dateMs: number): string {
  return new Date(dateMs).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

/** The ranking that a day falls in. The daily challenge has no periods. */
export function spanOf(board: ChallengeBoardId, day: string, period: ChallengePeriod = "all"): BoardSpan {
  if (board === "daily") return { board, span: day };
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return { board, span: period === "all" ? ALL_TIME : addDays(day, -sinceMonday) };
}

/** All that an attempt of that day counts for: the main ranking, and then any week's. */
export function spansOf(board: ChallengeBoardId, day: string): [BoardSpan] | [BoardSpan, BoardSpan] {
  return board === "daily" ? [spanOf(board, day)] : [spanOf(board, day), spanOf(board, day, "week")];
}

export function endOf({ board, span }: BoardSpan): number | null {
  return span === ALL_TIME ? null : Date.parse(span) + (board === "daily" ? 1 : 7) * DAY_MS;
}

export function entryId({ board, span }: BoardSpan, player: string): string {
  return `${board}:${span}:${player}`;
}
