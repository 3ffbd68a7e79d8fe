import { resultsOf, type TournamentStanding, type TournamentState } from "@shadowdrop/tournament";
import { isolated } from "../../../game/room/wording";
import { nameOf } from "../../../game/tournament/names";
import { percent, ranksByPoints, TIEBREAKS } from "../../../game/tournament/tiebreaks";

/** Equal shares may differ in their last bits. */
const TOLERANCE = 1e-12;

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
  const order = `You are ${own.rank < other.rank ? "ahead of" : "behind"} ${isolated(nameOf(tournament, other.player))}`;
  const pair = [own.player, other.player];
  const isByOwnMatch =
    tournament.settings.format === "roundRobin" &&
    level.length === 2 &&
    resultsOf(tournament).some(
      ({ players, winner }) => typeof winner === "number" && pair.every((each) => players.includes(each)),
    );
  if (isByOwnMatch) return `${order} on your match against each other.`;
  const tiebreak = TIEBREAKS.find(({ figure }) => Math.abs(own[figure] - other[figure]) > TOLERANCE);
  if (!tiebreak) return null;
  const { name, figure } = tiebreak;
  return `${order} on ${name.toLowerCase()}: ${percent(own[figure])}% to ${percent(other[figure])}%.`;
}
