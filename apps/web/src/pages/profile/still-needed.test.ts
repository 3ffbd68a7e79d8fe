import { expect, it } from "vitest";
import { stillNeeded } from "./still-needed";

it.each([
  [{ deviation: 290.3, opponents: 1 }, ["Yours is 290", "You have met 1"]],
  [{ opponents: 4 }, ["You have met 4"]],
  [{ daysAway: 30 }, ["in the last 30 days"]],
  [{ daysAway: 29.9 }, ["among the best 100"]],
])("tells a player with %j only what they lack", ({ deviation = 80, opponents = 5, daysAway = 0 }, needs) => {
  const player = { rating: { deviation, provisional: deviation >= 110 } };
  const profile = { player, opponents, charts: { rated: [{ at: 0 }] } };
  expect(stillNeeded(profile, daysAway * 86_400_000)).toEqual(needs.map((need) => expect.stringContaining(need)));
});
