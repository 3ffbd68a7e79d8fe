import {
  isIn,
  isOpen,
  nextStageAt,
  stageInPlay,
  type TournamentStanding,
  type TournamentState,
  tablesToChoose,
} from "@shadowdrop/tournament";
import { isolated } from "../../../game/room/wording";
import { nameOf } from "../../../game/tournament/names";
import { ranksByPoints } from "../../../game/tournament/tiebreaks";
import { counted, ordinal, resultNote } from "../../../game/tournament/wording";
import type { Seating } from "./situation";

/** What everyone is waiting for. */
export function progressText(tournament: TournamentState): string {
  const { stages, draft, entrants } = tournament;
  const playing = stageInPlay(tournament)?.tables.filter(isOpen).length;
  if (playing) return `${counted(playing, "table")} still playing.`;
  if (tablesToChoose(tournament).length > 0) return "Nobody came to a table, so the organiser is choosing who goes on.";
  if (draft) return `Stage ${stages.length + 1} is being paired.`;
  if (nextStageAt(tournament) !== null) return "The next stage starts by itself when the break is over.";
  if (stages.length > 0) return "The organiser will start the next stage.";
  return `${entrants.filter(isIn).length} checked in. The organiser will start the first stage.`;
}

/** A headline, and perhaps a sentence, on how the latest stage went for an entrant who is not at a table. */
export function outcomeWords(
  tournament: TournamentState,
  seating: Seating | null,
  id: string,
): readonly [string, string?] {
  const { stages, field } = tournament;
  const phase = stages.at(-1)?.phase;
  if (!phase) return ["You are checked in"];
  if (!seating) {
    if (phase === "roundRobin") return ["You sit this stage out", "With an odd number, everyone does once."];
    if (phase === "bracket") return ["You have a bye", "You are still in, with no match in this stage."];
    return [field.includes(id) ? "You are back in" : "You are in", "You were not paired in this stage."];
  }
  const { table, seat, opponent } = seating;
  const { result } = table;
  const other = isolated(nameOf(tournament, opponent));
  if (table.isVoid || !result) return ["Your match was struck out", "The organiser corrected an earlier result."];
  if (opponent === null) return ["You have a bye", "It counts as a match won."];
  const { winner, score, absent, source } = result;
  if (source === "walkover")
    return winner === seat
      ? ["You have a walkover", `${other} has dropped out, so the match is yours.`]
      : ["You were out for this stage"];
  if (winner === "neither")
    return [
      "Neither of you came",
      phase === "bracket" ? undefined : `You and ${other} both lose. Two misses running drop you out.`,
    ];
  if (absent[seat])
    return [
      "You missed your match",
      `${other} wins by forfeit.${phase === "bracket" ? "" : " Two misses running drop you out."}`,
    ];
  if (absent.includes(true)) return ["You won by forfeit", `${other} did not come.`];
  const verb = winner === null ? "drew" : winner === seat ? "won" : "lost";
  const how =
    source === "organiser" ? ", as set by the organiser" : resultNote(table) === "Forfeit" ? ", by forfeit" : "";
  return [`You ${verb} ${score[seat]}–${score[seat === 0 ? 1 : 0]}`, `Against ${other}${how}.`];
}

/** Such as "joint 3rd of 16, with 6 points", or null for someone who has no place. */
export function placeText(tournament: TournamentState, rows: readonly TournamentStanding[], id: string): string | null {
  const own = rows.find(({ player }) => player === id);
  if (!own || tournament.stages.length === 0) return null;
  const isShared = rows.some((row) => row !== own && row.rank === own.rank);
  const points =
    ranksByPoints(tournament) && tournament.cutFrom === null ? `, with ${counted(own.points, "point")}` : "";
  return `${isShared ? "joint " : ""}${ordinal(own.rank)} of ${rows.length}${points}`;
}
