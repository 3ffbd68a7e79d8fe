/** What the leaderboard asks of a player, and how many it shows. */
export const LISTING = { deviationUnder: 110, opponents: 5, days: 30, places: 100 } as const;
