import { type PlacedTable, standingsOf, type TournamentState, tablesOf } from "@shadowdrop/tournament";
import * as v from "valibot";
import { described, integer, pairOf, text } from "../schemas";

export const pairingRecord = v.object({
  stage: integer,
  table: integer,
  phase: v.picklist(["swiss", "roundRobin", "bracket"]),
  match: v.nullable(described(text, "Its id in the bracket, such as W1-4 or F")),
  room: v.nullable(described(text, "A room's code, or null if there was nothing to play")),
  players: described(pairOf(v.nullable(text)), "The ids of the guests who now hold the entries. A bye has no second"),
  names: pairOf(v.nullable(text)),
});

export const resultRecord = v.object({
  ...pairingRecord.entries,
  score: pairOf(integer),
  draws: described(integer, "Rounds that were drawn"),
  winner: described(v.union([v.nullable(integer), v.picklist(["neither"])]), "A seat, or null for a draw"),
  absent: pairOf(v.boolean()),
  source: v.picklist(["table", "walkover", "organiser"]),
  rounds: v.array(v.object({ id: text, replay: described(text, "A link to its replay") })),
});

export const standingRecord = v.object({
  rank: integer,
  player: described(text, "The id of the guest who now holds the entry"),
  name: text,
  points: integer,
  won: integer,
  drawn: integer,
  lost: integer,
  opponentsMatchShare: v.number(),
  scoreShare: v.number(),
  opponentsScoreShare: v.number(),
  dropped: v.boolean(),
});

export type PairingRecord = v.InferOutput<typeof pairingRecord>;
export type ResultRecord = v.InferOutput<typeof resultRecord>;
export type StandingRecord = v.InferOutput<typeof standingRecord>;

function pairingRecorder({ entrants, stages }: TournamentState): (table: PlacedTable) => PairingRecord {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  return ({ place, match = null, room, players }) => ({
    ...place,
    phase: stages[place.stage - 1]?.phase ?? "swiss",
    match,
    room,
    players: players.map((id) => id && (byId.get(id)?.guest ?? id)),
    names: players.map((id) => id && (byId.get(id)?.name ?? "")),
  });
}

/** Of the stages that have started, less the tables that a correction has unseated. */
export function pairingRecords(tournament: TournamentState): PairingRecord[] {
  return tablesOf(tournament).map(pairingRecorder(tournament));
}

export function resultRecords(tournament: TournamentState, replayLink: (id: string) => string): ResultRecord[] {
  const pairingOf = pairingRecorder(tournament);
  return tablesOf(tournament).flatMap((table) => {
    if (!table.result) return [];
    const { score, draws, winner, absent, source } = table.result;
    const rounds = table.result.rounds.map((id) => ({ id, replay: replayLink(id) }));
    return { ...pairingOf(table), score: [...score], draws, winner, absent: [...absent], source, rounds };
  });
}

export function standingRecords(tournament: TournamentState): StandingRecord[] {
  const byId = new Map(tournament.entrants.map((entrant) => [entrant.id, entrant]));
  return standingsOf(tournament).map((row) => {
    const entrant = byId.get(row.player);
    return { ...row, player: entrant?.guest ?? row.player, name: entrant?.name ?? "", dropped: Boolean(entrant?.out) };
  });
}
