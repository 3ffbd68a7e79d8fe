import type { Pair, Result, Seat } from "@shadowdrop/engine";
import type { Guest, MatchRecord, MatchResult, RoundRecord } from "@shadowdrop/protocol";
import type { Tables } from "./schema";

type PlayerColumns = Pick<Tables["rounds"], "first_id" | "first_name" | "second_id" | "second_name">;

export function playerColumns([first, second]: Pair<Guest>): PlayerColumns {
  return { first_id: first.id, first_name: first.name, second_id: second.id, second_name: second.name };
}

function playersOf(row: PlayerColumns): Pair<Guest> {
  return [
    { id: row.first_id, name: row.first_name },
    { id: row.second_id, name: row.second_name },
  ];
}

export function roundOf(row: Tables["rounds"]): RoundRecord {
  return {
    id: row.id,
    room: row.room,
    match: row.match,
    number: row.number,
    players: playersOf(row),
    result: { winner: row.winner as Seat | null, reason: row.reason as Result["reason"] },
    startedAt: row.started_at,
    endedAt: row.ended_at,
    latenessMs: [row.first_lateness_ms, row.second_lateness_ms],
    ...(row.rating_step !== null && { rated: true }),
  };
}

export function rowOf(round: RoundRecord): Tables["rounds"] {
  const { id, room, match, number, result, latenessMs } = round;
  return {
    id,
    room,
    match,
    number,
    ...playerColumns(round.players),
    winner: result.winner,
    reason: result.reason,
    started_at: round.startedAt,
    ended_at: round.endedAt,
    first_lateness_ms: latenessMs[0],
    second_lateness_ms: latenessMs[1],
    rating_step: null,
  };
}

export function matchOf(row: Tables["matches"]): MatchRecord {
  const { winner, reason, cause } = row;
  const result = reason === null ? null : ({ winner, reason, ...(cause && { cause }) } as MatchResult);
  const wins = [row.first_wins, row.second_wins] as const;
  return { id: row.id, room: row.room, players: playersOf(row), wins, result, endedAt: row.ended_at };
}
