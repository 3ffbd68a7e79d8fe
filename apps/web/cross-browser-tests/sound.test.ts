import { expect, it } from "vitest";
import { granted, READY } from "../browser-tests/testing/headless";
import { connected, seatWithBo, type } from "./testing/steps";
import { describeInEach } from "./testing/suite";

/** In the page: counts the chimes, by their length, that a running context has played to their end. */
function countChimes() {
  window.chimes = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    const isChime = Math.abs(this.buffer.duration - 0.8) < 0.001 && this.buffer.getChannelData(0).some((x) => x > 0.1);
    if (isChime) this.addEventListener("ended", () => window.chimes++);
    start.apply(this, args);
  };
}

const clock = (command) => ({ type: "clock", command });

describeInEach("the chime", (suite) => {
  it("is heard for a nudge and for zero, each as a page's first sound", async () => {
    const tab = await suite.newTab();
    const bo = await seatWithBo(suite, tab);
    const expectChime = async (...requests) => {
      await tab.evaluate(countChimes);
      // Safari lets sound start for a few seconds after a gesture, which would hide the fault.
      await expect.poll(() => tab.evaluate(() => navigator.userActivation.isActive)).toBe(false);
      await granted(bo, ...requests);
      await expect.poll(() => tab.evaluate(() => window.chimes)).toBe(1);
    };
    await expectChime(READY, { type: "nudge" });

    await tab.reload();
    await connected(tab);
    await type(tab, "q");
    await expectChime(clock({ type: "set", ms: 1000 }), clock({ type: "start" }));
  });
});
