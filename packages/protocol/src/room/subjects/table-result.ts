import { otherSeat, type Pair, SEATS, type Seat, withSeat } from "@shadowdrop/engine";
import { waitOf } from "../deadlines";
import type { RoomEvent } from "../entry";
import { leaderOf, liveRound, playerAt } from "../queries";
import type { Match, MatchResult, RoomState } from "../state";
import type { Table, TableReport, TableResult } from "../table";
import { isTableOver, roundDueAt, tableWaitOf } from "../table-deadlines";
import { announcement } from "./table-order";

/** Two who let their pieces fall untouched draw every round, and would do so for ever. */
const MOST_DRAWS = 3;

type Score = Pick<Match, "wins" | "rounds">;

function scoreOf({ match }: RoomState): Score {
  return match ?? { wins: [0, 0], rounds: 0 };
}

function drawsIn({ wins, rounds }: Score): number {
  return rounds - wins[0] - wins[1];
}

function isHere(room: RoomState, seat: Seat): boolean {
  return playerAt(room, seat)?.absentSince === null;
}

/** Whether a round is played after zero, so that nobody gains by sitting out the last seconds or by staying away. */
function isRoundOwed(room: RoomState, table: Table, calledAt: number): boolean {
  const { wins, rounds } = scoreOf(room);
  const { readyAtZero, since } = waitOf(room);
  const wasLate = (seat: Seat): boolean => !table.came[seat] || !isHere(room, seat) || since[seat] >= calledAt;
  if (rounds === 0) return SEATS.some((seat) => readyAtZero?.[seat] || wasLate(seat));
  const wasHeldUp = roundDueAt(room) <= calledAt;
  return SEATS.some((seat) => {
    const behind = wins[otherSeat(seat)] - wins[seat];
    return readyAtZero?.[seat] && (behind === 1 || (behind >= 0 && wasHeldUp));
  });
}

/** How the match has ended by its rounds alone. */
export function endingByPlay(room: RoomState, { order }: Table): MatchResult | null {
  const score = scoreOf(room);
  const winner = leaderOf(score);
  if (winner !== null && score.wins[winner] >= order.firstTo) return { winner, reason: "goal" };
  return drawsIn(score) >= MOST_DRAWS ? { winner, reason: "ended" } : null;
}

export function endingOnTime(room: RoomState, table: Table): MatchResult | null {
  const { calledAt } = room.clock;
  if (calledAt === null || !table.order.clock || isRoundOwed(room, table, calledAt)) return null;
  const winner = leaderOf(scoreOf(room));
  return winner !== null || table.order.mayDraw ? { winner, reason: "time" } : null;
}

/** When those who are missing have all had their time. */
function forfeitOf(room: RoomState): { readonly seats: Seat[]; readonly at: number } | null {
  const { forfeitsAt } = tableWaitOf(room);
  const seats = SEATS.filter((seat) => forfeitsAt[seat] !== null);
  return seats.length > 0 ? { seats, at: Math.max(...forfeitsAt.map(Number)) } : null;
}

export function endingByAbsence(room: RoomState, now: number): MatchResult | null {
  const forfeit = forfeitOf(room);
  if (!forfeit || now < forfeit.at) return null;
  if (forfeit.seats.length === 2) return { winner: leaderOf(scoreOf(room)), reason: "ended", cause: "idle" };
  return { winner: otherSeat(forfeit.seats[0] as Seat), reason: "left", cause: "forfeit" };
}

function resultOf(
  room: RoomState,
  { order, came, rounds }: Table,
  { winner, reason, cause }: MatchResult,
): TableResult {
  const score = scoreOf(room);
  const isDraw = order.mayDraw && (rounds.length > 0 || reason === "time");
  return {
    // Otherwise walking out would cost fewer rounds than playing on.
    score: winner !== null && cause === "forfeit" ? withSeat(score.wins, winner, order.firstTo) : score.wins,
    draws: drawsIn(score),
    winner: winner ?? (isDraw ? null : "neither"),
    absent: [!came[0], !came[1]],
    rounds,
  };
}

function wordsFor({ winner }: TableResult): string {
  if (winner === null) return "Time is up, and the match is drawn with no round played.";
  if (winner === "neither") return "Neither player is here, so neither wins.";
  return "The match is forfeited by the player who is not here.";
}

/** The next step in ending a table so. One that had no round has no match to end, and is told in words instead. */
export function dueForEnding(room: RoomState, table: Table, ending: MatchResult): RoomEvent {
  const { match } = room;
  if (match && !match.result) return { type: "matchEnded", result: ending };
  const result = resultOf(room, table, ending);
  const line = room.log.at(-1);
  const isTold = match !== null || (line?.name === null && line.text === wordsFor(result));
  return isTold ? { type: "tableDecided", result } : announcement(wordsFor(result));
}

/** How a table is getting on, as its tournament's screens show it. */
export function tableReportOf(room: RoomState): TableReport {
  const round = liveRound(room);
  const bySeat = (test: (seat: Seat) => boolean): Pair<boolean> => [test(0), test(1)];
  return {
    score: room.table?.result?.score ?? scoreOf(room).wins,
    present: bySeat((seat) => isHere(room, seat)),
    came: room.table?.came ?? [false, false],
    late: bySeat((seat) => round?.lateness[seat].late ?? false),
    inRound: round !== null,
    isOver: room.table ? isTableOver(room.table) : false,
    forfeitsAt: forfeitOf(room)?.at ?? null,
  };
}
