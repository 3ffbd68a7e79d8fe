import { actionKind, actionTime } from "@shadowdrop/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../settings/settings";
import { runningGame } from "../testing/games";
import { Gesture } from "./gestures";
import { Handling } from "./handling";
import { InputClock, TICK_MS } from "./input-clock";

/** A solo game in a page whose clock takes its 100 ms steps at `edges` into each tenth of a second, by turns. */
function coarsePage(edges) {
  let trueMs = 0;
  const now = () =>
    100 * (Math.floor(trueMs / 100) + Number(trueMs % 100 >= edges[Math.floor(trueMs / 100) % edges.length]));
  const clock = new InputClock(now);
  const game = runningGame();
  const target = {
    input: (kind, atMs) => game.input(kind, atMs),
    roundMsAt: (atMs) => game.roundMsAt(atMs),
    boardAt: (atMs) => game.boardsAt(atMs).front,
  };
  const handling = new Handling(target, () => DEFAULT_SETTINGS, clock);
  const pass = (ms, ticks = true) => {
    for (const end = trueMs + ms; trueMs < end; ) {
      if (++trueMs % TICK_MS > 0 || !ticks) continue;
      clock.tick();
      handling.advance(now());
    }
  };
  const hold = (move, ms) => {
    handling.press(move, move, now());
    pass(ms);
    handling.release(move, now());
  };
  const actions = () => game.actions[0].filter((action) => actionKind(action) !== "tick");
  pass(300);
  return { now, clock, handling, pass, hold, actions, kinds: () => actions().map(actionKind).join(" ") };
}

describe("with a clock coarsened to 100 ms", () => {
  const anyEdges = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 1, maxLength: 5 });
  const always = (check) => () =>
    fc.assert(
      fc.property(anyEdges, fc.integer({ min: 0, max: 500 }), (edges, waitMs) => {
        const page = coarsePage(edges);
        page.pass(waitMs);
        check(page);
      }),
    );

  it.each([
    [20, /^right$/],
    [145, /^right$/],
    [184, /^right right$/],
    [217, /^right right right$/],
  ])("a key held for %i ms gives %s", (ms, expected) =>
    always(({ hold, kinds }) => {
      hold("right", ms);
      expect(kinds()).toMatch(expected);
    })(),
  );

  it.each([
    ["a tap", 0, 250, /^rotateCw$/],
    ["a long press", 0, 330, /^$/],
    ["a flick", 2.5, 60, /hardDrop$/],
    ["a drag down", 4.2, 300, /^(down ?){4}$/],
  ])("%s is taken for that", (_name, cells, ms, expected) =>
    always(({ now, clock, handling, pass, kinds }) => {
      const touchAt = (y) => ({ x: 0, y, atMs: clock.timeOf(now()) });
      const gesture = new Gesture(touchAt(0), "rotateCw", (kind, atMs) => handling.tap(kind, atMs));
      for (let passed = 10; passed <= ms; passed += 10) {
        pass(10);
        gesture.move(touchAt((cells * passed) / ms));
      }
      gesture.end(touchAt(cells));
      expect(kinds()).toMatch(expected);
    })(),
  );

  it(
    "actions keep their order and bear the page's time, however many ticks were missed",
    always(({ now, pass, hold, actions }) => {
      pass(5000, false);
      for (const move of ["left", "rotateCw", "hardDrop"]) hold(move, 0);
      expect(actions().map((action) => actionTime(action) - now())).toEqual([0, 1, 2]);
    }),
  );
});

it.each([0.1, 1, 1000 / 60])("leaves a clock with steps of %d ms alone", (stepMs) => {
  let trueMs = 0;
  const clock = new InputClock(() => trueMs - (trueMs % stepMs));
  for (; trueMs < 10_000; trueMs += TICK_MS) clock.tick();
  expect([clock.timeOf(12.5), clock.stampOf(12.5)]).toEqual([12.5, 12.5]);
});
