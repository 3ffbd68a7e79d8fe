import { isIn, isOpen, nextStageAt, stageInPlay, type TournamentState, tablesToChoose } from "@shadowdrop/tournament";
import { isolated } from "../../../game/room/wording";
import { nameOf } from "../../../game/tournament/names";
import { isForfeit } from "../../../game/tournament/wording";
import { t } from "../../../ui/words";
import type { Seating } from "./situation";

/** What everyone is waiting for. */
export function progressText(tournament: TournamentState): string {
  const { stages, draft, entrants } = tournament;
  const playing = stageInPlay(tournament)?.tables.filter(isOpen).length;
  if (playing) return t("{tables, plural, one {# table} other {# tables}} still playing.", { tables: playing });
  if (tablesToChoose(tournament).length > 0)
    return t("Nobody came to a table, so the organiser is choosing who goes on.");
  if (draft) return t("Stage {stage} is being paired.", { stage: stages.length + 1 });
  if (nextStageAt(tournament) !== null) return t("The next stage starts by itself when the break is over.");
  if (stages.length > 0) return t("The organiser will start the next stage.");
  return t("{count} checked in. The organiser will start the first stage.", { count: entrants.filter(isIn).length });
}

function scoreText(score: string, hasWon: boolean | null): string {
  if (hasWon === null) return t("You drew {score}", { score });
  return hasWon ? t("You won {score}", { score }) : t("You lost {score}", { score });
}

/** A headline, and perhaps a sentence, on how the latest stage went for an entrant who is not at a table. */
export function outcomeWords(
  tournament: TournamentState,
  seating: Seating | null,
  id: string,
): readonly [string, string?] {
  const { stages, field } = tournament;
  const phase = stages.at(-1)?.phase;
  if (!phase) return [t("You are checked in")];
  if (!seating) {
    if (phase === "roundRobin") return [t("You sit this stage out"), t("With an odd number, everyone does once.")];
    if (phase === "bracket") return [t("You have a bye"), t("You are still in, with no match in this stage.")];
    return [field.includes(id) ? t("You are back in") : t("You are in"), t("You were not paired in this stage.")];
  }
  const { table, seat, opponent } = seating;
  const { result } = table;
  const name = isolated(nameOf(tournament, opponent));
  if (table.isVoid || !result) return [t("Your match was struck out"), t("The organiser corrected an earlier result.")];
  if (opponent === null) return [t("You have a bye"), t("It counts as a match won.")];
  const { winner, score, absent, source } = result;
  if (source === "walkover")
    return winner === seat
      ? [t("You have a walkover"), t("{name} has dropped out, so the match is yours.", { name })]
      : [t("You were out for this stage")];
  if (winner === "neither")
    return [
      t("Neither of you came"),
      phase === "bracket" ? undefined : t("You and {name} both lose. Two misses running drop you out.", { name }),
    ];
  if (absent[seat])
    return [
      t("You missed your match"),
      phase === "bracket"
        ? t("{name} wins by forfeit.", { name })
        : t("{name} wins by forfeit. Two misses running drop you out.", { name }),
    ];
  if (absent.includes(true)) return [t("You won by forfeit"), t("{name} did not come.", { name })];
  const headline = scoreText(`${score[seat]}–${score[seat === 0 ? 1 : 0]}`, winner === null ? null : winner === seat);
  if (source === "organiser") return [headline, t("Against {name}, as set by the organiser.", { name })];
  return [headline, isForfeit(result) ? t("Against {name}, by forfeit.", { name }) : t("Against {name}.", { name })];
}
