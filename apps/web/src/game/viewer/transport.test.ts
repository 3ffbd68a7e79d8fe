import { expect, it } from "vitest";
import { OPENING, reduceTransport } from "./transport";

const seekable = { durationMs: 1000, lockTimes: [[200, 600], [300]] };
const seek = (timeMs) => ({ type: "seek", timeMs });
const [back, forward] = [-1, 1].map((direction) => ({ type: "step", direction }));
const elapse = { type: "elapse", ms: 100 };

it.each([
  ["plays at the chosen speed", [elapse, { type: "speed", speed: 4 }, elapse], 500, true],
  ["stands still when paused", [{ type: "toggle" }, elapse], 0, false],
  ["stops at the end", [seek(950), elapse], 1000, false],
  ["starts over from the end", [seek(1000), { type: "toggle" }], 0, true],
  ["steps by the front player's pieces, and pauses", [forward, forward], 600, false],
  ["steps by the other's once swapped", [{ type: "swap" }, forward], 300, false],
  ["steps back", [seek(600), back], 200, false],
  ["steps no further than the start", [seek(200), back, back], 0, false],
])("%s", (_name, commands, timeMs, playing) => {
  expect(commands.reduce((state, command) => reduceTransport(seekable, state, command), OPENING)).toMatchObject({
    timeMs,
    playing,
  });
});
