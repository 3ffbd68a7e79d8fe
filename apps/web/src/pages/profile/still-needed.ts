import type { Profile } from "@shadowdrop/protocol";
import { LISTING } from "../../game/players/listing";

const DAY_MS = 86_400_000;

/** What stands between the leaderboard and a player who has a rating but is not on it, at the date `dateMs`. */
export function stillNeeded({ player: { rating }, charts, opponents = 0 }: Profile, dateMs: number): string[] {
  const lastPlayedAt = charts.rated.at(-1)?.at ?? 0;
  const needs = [
    rating?.provisional &&
      `A deviation under ${LISTING.deviationUnder}. Yours is ${Math.floor(rating.deviation)}, and falls as you play.`,
    opponents < LISTING.opponents &&
      `Rated rounds against ${LISTING.opponents} different opponents. You have met ${opponents}.`,
    dateMs - lastPlayedAt >= LISTING.days * DAY_MS && `A rated round in the last ${LISTING.days} days.`,
  ].filter((need) => typeof need === "string");
  return needs.length > 0
    ? needs
    : [`A rating among the best ${LISTING.places}, and a profile that the operator has not hidden.`];
}
