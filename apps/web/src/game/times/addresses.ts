import type { ChallengePeriod } from "@shadowdrop/protocol";
import type { Urls } from "../site/urls";

// Apart from `Urls`, which every page loads.

/** Today's, unless a day is given. */
export function dailyUrl({ path }: Urls, day?: string): string {
  return path(day ? `daily/${day}` : "daily");
}

export function boardUrl({ path }: Urls, board: "dig" | "sprint", period: ChallengePeriod): string {
  return path(`leaderboard/${board}/${period}`);
}

export function challengeUrl({ path }: Urls, id: string): string {
  return path(`c/${encodeURIComponent(id)}`);
}
