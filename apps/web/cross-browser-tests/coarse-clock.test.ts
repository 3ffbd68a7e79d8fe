import { cellsOf } from "@shadowdrop/engine";
import { openFirefox } from "@shadowdrop/testing/firefox";
import { expect, it } from "vitest";
import { granted, READY } from "../browser-tests/testing/headless";
import { hold, inPlay, KEYS, press, seatWithBo, type } from "./testing/steps";
import { describeInEach } from "./testing/suite";

const COARSE = { "privacy.resistFingerprinting.reduceTimerPrecision.microseconds": 100_000 };

/** In the page: presses the arrows by turns, each for `ms` by a timer, and lists how far each moved the piece. */
async function tapByTurns(count, ms) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const column = async () => {
    for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
    return Number.parseInt(document.querySelector(".front").dataset.cells, 10);
  };
  const moves = [];
  while (moves.length < count) {
    const code = moves.length % 2 ? "ArrowRight" : "ArrowLeft";
    const from = await column();
    dispatchEvent(new KeyboardEvent("keydown", { code }));
    await pause(ms);
    dispatchEvent(new KeyboardEvent("keyup", { code }));
    moves.push(Math.abs((await column()) - from));
  }
  return moves;
}

describeInEach(
  "a clock coarsened to 100 ms",
  (suite) => {
    it("takes a tap for one step and a held key for many, and the relay agrees", async () => {
      const tab = await suite.newTab();
      const bo = await seatWithBo(suite, tab);
      expect(await tab.evaluate(() => [performance.now() % 100, new Event("any").timeStamp % 100])).toEqual([0, 0]);
      await press(tab, "Ready");
      await granted(bo, READY);
      await inPlay(tab);
      expect(await tab.evaluate(tapByTurns, 40, 135)).toEqual(Array(40).fill(1));

      const board = () => bo.view.room.round.play.boards[1];
      await tab.type(hold(KEYS.left, 1000));
      await expect.poll(() => Math.min(...cellsOf(board().piece).map(([x]) => x))).toBe(0);
      // Several at one reading of the clock.
      await type(tab, KEYS.space.repeat(4));
      await expect.poll(() => board().pieces).toBe(4);
    });
  },
  { Firefox: (port) => openFirefox(port, COARSE) },
);
