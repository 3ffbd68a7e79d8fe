import { type Pair, SEATS, type Seat } from "@shadowdrop/engine";
import { LIMITS } from "../../limits";
import type { LoggedEvent } from "../entry";
import type { Guest, RoomState, Standing } from "../state";

function byRank(a: Standing, b: Standing): number {
  return (
    b.matchesWon - a.matchesWon ||
    b.roundsWon - a.roundsWon ||
    a.matchesLost - b.matchesLost ||
    a.roundsLost - b.roundsLost
  );
}

function credit(room: RoomState, players: Pair<Guest>, winner: Seat | null, unit: "matches" | "rounds"): RoomState {
  const updated = SEATS.map((seat): Standing => {
    const player = players[seat];
    const before = room.standings.find(({ id }) => id === player.id);
    const standing = { matchesWon: 0, matchesLost: 0, roundsWon: 0, roundsLost: 0, ...before, ...player };
    if (winner !== null) standing[winner === seat ? (`${unit}Won` as const) : (`${unit}Lost` as const)]++;
    return standing;
  });
  const others = room.standings.filter(({ id }) => id !== players[0].id && id !== players[1].id);
  return { ...room, standings: [...others.slice(0, LIMITS.remembered - 2), ...updated].sort(byRank) };
}

export function reduceStandings(room: RoomState, event: LoggedEvent): RoomState {
  const { match } = room;
  if (match && event.type === "roundEnded") return credit(room, match.players, event.result.winner, "rounds");
  if (match && event.type === "matchEnded") return credit(room, match.players, event.result.winner, "matches");
  if (event.type !== "renamed") return room;
  const { member, name } = event;
  return { ...room, standings: room.standings.map((row) => (row.id === member ? { ...row, name } : row)) };
}
