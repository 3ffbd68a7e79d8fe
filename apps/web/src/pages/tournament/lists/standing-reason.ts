import { resultsOf, type TournamentStanding, type TournamentState } from "@shadowdrop/tournament";
import { isolated } from "../../../game/room/wording";
import { nameOf } from "../../../game/tournament/names";
import { percent, ranksByPoints, type Tiebreak, tiebreaks } from "../../../game/tournament/tiebreaks";
import { t } from "../../../ui/words";

/** Equal shares may differ in their last bits. */
const TOLERANCE = 1e-12;

function aheadOn(figure: Tiebreak["figure"], name: string, yours: string, theirs: string): string {
  return {
    opponentsMatchShare: t("You are ahead of {name} on opponents' matches: {yours}% to {theirs}%.", {
      name,
      yours,
      theirs,
    }),
    scoreShare: t("You are ahead of {name} on own rounds: {yours}% to {theirs}%.", { name, yours, theirs }),
    opponentsScoreShare: t("You are ahead of {name} on opponents' rounds: {yours}% to {theirs}%.", {
      name,
      yours,
      theirs,
    }),
  }[figure];
}

function behindOn(figure: Tiebreak["figure"], name: string, yours: string, theirs: string): string {
  return {
    opponentsMatchShare: t("You are behind {name} on opponents' matches: {yours}% to {theirs}%.", {
      name,
      yours,
      theirs,
    }),
    scoreShare: t("You are behind {name} on own rounds: {yours}% to {theirs}%.", { name, yours, theirs }),
    opponentsScoreShare: t("You are behind {name} on opponents' rounds: {yours}% to {theirs}%.", {
      name,
      yours,
      theirs,
    }),
  }[figure];
}

/** What parts an entrant from a neighbour in the standings who has as many points, if there is one. */
export function standingReason(
  tournament: TournamentState,
  rows: readonly TournamentStanding[],
  id: string | undefined,
): string | null {
  const own = rows.find(({ player }) => player === id);
  // Once a cut has begun, points no longer explain the order.
  if (!own || !ranksByPoints(tournament) || tournament.cutFrom !== null) return null;
  const level = rows.filter(({ points }) => points === own.points);
  const other = level.findLast(({ rank }) => rank < own.rank) ?? level.find(({ rank }) => rank > own.rank);
  if (!other) return null;
  const isAhead = own.rank < other.rank;
  const name = isolated(nameOf(tournament, other.player));
  const pair = [own.player, other.player];
  const isByOwnMatch =
    tournament.settings.format === "roundRobin" &&
    level.length === 2 &&
    resultsOf(tournament).some(
      ({ players, winner }) => typeof winner === "number" && pair.every((each) => players.includes(each)),
    );
  if (isByOwnMatch)
    return isAhead
      ? t("You are ahead of {name} on your match against each other.", { name })
      : t("You are behind {name} on your match against each other.", { name });
  const tiebreak = tiebreaks().find(({ figure }) => Math.abs(own[figure] - other[figure]) > TOLERANCE);
  if (!tiebreak) return null;
  const { figure } = tiebreak;
  return (isAhead ? aheadOn : behindOn)(figure, name, percent(own[figure]), percent(other[figure]));
}
