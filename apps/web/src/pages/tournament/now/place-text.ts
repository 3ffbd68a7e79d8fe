import type { TournamentStanding, TournamentState } from "@shadowdrop/tournament";
import { ranksByPoints } from "../../../game/tournament/tiebreaks";
import { t } from "../../../ui/words";

interface Place {
  readonly rank: number;
  readonly entrants: number;
  readonly isShared: boolean;
  /** Null where they do not explain the place. */
  readonly points: number | null;
}

function presentPlace({ rank, entrants, isShared, points }: Place): string {
  if (points === null)
    return isShared
      ? t("You are joint {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants}.", {
          rank,
          entrants,
        })
      : t("You are {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants}.", {
          rank,
          entrants,
        });
  return isShared
    ? t(
        "You are joint {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants}, with {points, plural, one {# point} other {# points}}.",
        { rank, entrants, points },
      )
    : t(
        "You are {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants}, with {points, plural, one {# point} other {# points}}.",
        { rank, entrants, points },
      );
}

function finalPlace({ rank, entrants, isShared, points }: Place): string {
  if (points === null)
    return isShared
      ? t("You finished joint {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants}.", {
          rank,
          entrants,
        })
      : t("You finished {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants}.", {
          rank,
          entrants,
        });
  return isShared
    ? t(
        "You finished joint {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants}, with {points, plural, one {# point} other {# points}}.",
        { rank, entrants, points },
      )
    : t(
        "You finished {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants}, with {points, plural, one {# point} other {# points}}.",
        { rank, entrants, points },
      );
}

/** Such as "You are joint 3rd of 16, with 6 points.", or null for someone who has no place. */
export function placeText(tournament: TournamentState, rows: readonly TournamentStanding[], id: string): string | null {
  const own = rows.find(({ player }) => player === id);
  if (!own || tournament.stages.length === 0) return null;
  return (tournament.finishedAt === null ? presentPlace : finalPlace)({
    rank: own.rank,
    entrants: rows.length,
    isShared: rows.some((row) => row !== own && row.rank === own.rank),
    points: ranksByPoints(tournament) && tournament.cutFrom === null ? own.points : null,
  });
}
