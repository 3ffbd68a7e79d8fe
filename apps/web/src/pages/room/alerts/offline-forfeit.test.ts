import { expect, test } from "vitest";
import { secondsToForfeit } from "./offline-forfeit";

const round = (board, spentMs = 0) => ({ play: { boards: [board] }, lateness: [{ spentMs }] });

test("an offline player's countdown starts two seconds after their last acknowledged action", () => {
  const playing = { timeMs: 10_000, toppedOutAt: null };
  const readings = [12_000, 12_001, 22_000, 90_000].map((roundMs) => secondsToForfeit(round(playing), 0, roundMs));
  expect(readings).toEqual([null, 30, 20, 0]);
  expect(secondsToForfeit(round(playing, 5000), 0, 22_000)).toBe(15);
  expect(secondsToForfeit(round({ timeMs: 10_000, toppedOutAt: 10_000 }), 0, 22_000)).toBeNull();
});
