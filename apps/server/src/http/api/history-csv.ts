import type { Guest, RoomHistory } from "@shadowdrop/protocol";
import type { MatchPart } from "../../storage/archive/archive";
import { type Cell, csv } from "./csv";

function winnerName(players: readonly Guest[], winner: number | null): string {
  return winner === null ? "" : (players[winner]?.name ?? "");
}

/** One row a round, each with its match's outcome. */
export async function* roundsCsv(
  parts: AsyncIterable<MatchPart>,
  replayLink: (id: string) => string,
): AsyncGenerator<string> {
  // biome-ignore format: a header row
  const columns = ["match", "round", "started", "seconds", "player 1", "player 2", "round winner", "round ended by", "player 1 late ms", "player 2 late ms", "player 1 match wins", "player 2 match wins", "match winner", "match ended by", "replay"];
  yield csv([], columns);
  let latest = { id: "", number: 0 };
  for await (const match of parts) {
    if (match.id !== latest.id) latest = { id: match.id, number: latest.number + 1 };
    const rows = match.rounds.map((round): Cell[] => [
      latest.number,
      round.number,
      new Date(round.startedAt).toISOString(),
      Math.max(0, Math.round((round.endedAt - round.startedAt) / 1000)),
      ...round.players.map(({ name }) => name),
      winnerName(round.players, round.result.winner),
      round.result.reason,
      ...round.latenessMs,
      ...match.wins,
      winnerName(match.players, match.result?.winner ?? null),
      match.result?.cause ?? match.result?.reason ?? "",
      replayLink(round.id),
    ]);
    yield csv(rows);
  }
}

export function standingsCsv({ standings }: Pick<RoomHistory, "standings">): string {
  return csv(
    standings.map((row) => [row.name, row.matchesWon, row.matchesLost, row.roundsWon, row.roundsLost]),
    ["player", "matches won", "matches lost", "rounds won", "rounds lost"],
  );
}
