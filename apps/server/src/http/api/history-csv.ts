import type { Guest, RoomHistory } from "@shadowdrop/protocol";
import { stringify } from "csv-stringify/sync";

type Cell = string | number | null;

/** The BOM makes spreadsheets read UTF-8, and a leading apostrophe keeps a name such as `=1+1` from being run. */
function csv(columns: readonly string[], rows: readonly Cell[][]): string {
  return stringify([[...columns], ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}

function winnerName(players: readonly Guest[], winner: number | null): string {
  return winner === null ? "" : (players[winner]?.name ?? "");
}

/** One row a round, each with its match's outcome. */
export function roundsCsv({ matches }: RoomHistory, replayLink: (id: string) => string): string {
  // biome-ignore format: a header row
  const columns = ["match", "round", "started", "seconds", "player 1", "player 2", "round winner", "round ended by", "player 1 late ms", "player 2 late ms", "player 1 match wins", "player 2 match wins", "match winner", "match ended by", "replay"];
  const rows = matches.flatMap((match, index) =>
    match.rounds.map((round): Cell[] => [
      index + 1,
      round.number,
      new Date(round.startedAt).toISOString(),
      Math.max(0, Math.round((round.endedAt - round.startedAt) / 1000)),
      ...round.players.map(({ name }) => name),
      winnerName(round.players, round.result.winner),
      round.result.reason,
      ...round.latenessMs,
      ...match.wins,
      winnerName(match.players, match.result?.winner ?? null),
      match.result?.reason ?? "",
      replayLink(round.id),
    ]),
  );
  return csv(columns, rows);
}

export function standingsCsv({ standings }: RoomHistory): string {
  return csv(
    ["player", "matches won", "matches lost", "rounds won", "rounds lost"],
    standings.map((row) => [row.name, row.matchesWon, row.matchesLost, row.roundsWon, row.roundsLost]),
  );
}
