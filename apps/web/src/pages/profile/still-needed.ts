import type { Profile } from "@shadowdrop/protocol";
import { LISTING } from "../../game/players/listing";
import { t } from "../../ui/words";

const DAY_MS = 86_400_000;

/** What stands between the leaderboard and a player who has a rating but is not on it, at the date `dateMs`. */
export function stillNeeded({ player: { rating }, charts, opponents = 0 }: Profile, dateMs: number): string[] {
  const lastPlayedAt = charts.rated.at(-1)?.at ?? 0;
  const needs = [
    rating?.provisional &&
      t("A deviation under {limit}. Yours is {deviation}, and falls as you play.", {
        limit: LISTING.deviationUnder,
        deviation: Math.floor(rating.deviation),
      }),
    opponents < LISTING.opponents &&
      t("Rated rounds against {needed} different opponents. You have met {met}.", {
        needed: LISTING.opponents,
        met: opponents,
      }),
    dateMs - lastPlayedAt >= LISTING.days * DAY_MS &&
      t("A rated round in the last {days} days.", { days: LISTING.days }),
  ].filter((need) => typeof need === "string");
  return needs.length > 0
    ? needs
    : [
        t("A rating among the best {places}, and a profile that the operator has not hidden.", {
          places: LISTING.places,
        }),
      ];
}
