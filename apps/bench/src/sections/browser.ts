import { createRoom, until } from "@shadowdrop/client";
import { findChromium, launchChromium } from "../../../web/browser-tests/testing/chromium";
import { startStopwatch } from "../browser/stopwatch";
import { typeRound } from "../browser/typist";
import { Scope } from "../child";
import { originOf } from "../load/visitor";
import { BOT } from "../recordings";
import { atLeast, atMost, type Finding, figure, percentile, type Section, Skipped, sum } from "../report";
import { seatBot } from "../seated-bot";
import { startRelay } from "../trial";

const FRAME_MS = 1000 / 60;

/** The room page, played by keys against a bot that attacks, round after round. */
function playThrottled(executable: string, rate: number, playMs: number): Promise<Finding[]> {
  return Scope.run(async (scope) => {
    const { port } = await startRelay(scope, [{ seed: 1 }, { seed: 2 }, { seed: 3 }]);
    const link = await createRoom(originOf(port));
    const opponent = await seatBot(scope, link, { ...BOT, level: 3, seed: 1 });
    const chromium = await launchChromium(executable);
    scope.atEnd(() => chromium.close());
    const page = await chromium.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(link);
    await page.locator("#app[data-hydrated]").waitFor({ state: "attached" });
    await page
      .getByRole("button", { name: /^(Join|Take)/ })
      .first()
      .click();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    const stopwatch = await page.evaluateHandle(startStopwatch);

    let rows = 0;
    for (let leftMs = playMs; leftMs > 0; ) {
      await page.getByRole("button", { name: /^(Ready|Rematch)$/ }).click();
      const { room } = await until(opponent, (view) => view.phase === "playing");
      const endsAt = performance.now() + leftMs;
      const isOver = (): boolean => performance.now() > endsAt || opponent.view.phase !== "playing";
      await typeRound(page, room?.round?.seed as number, isOver);
      leftMs = endsAt - performance.now();
      rows += sum(opponent.view.room?.round?.play.boards.map((board) => board.lines) ?? []);
    }

    const { frameGapsMs, keys } = await stopwatch.jsonValue();
    const keyMs = keys.map(({ ms }) => ms);
    const dropped = figure(`${rate}×: frames dropped`, sum(frameGapsMs.map((ms) => Math.round(ms / FRAME_MS) - 1)));
    const inNextFrame = keys.filter(({ frames }) => frames === 1).length / keys.length;
    const prompt = figure(`${rate}×: hard drops painted in the next frame`, 100 * inNextFrame, "%");
    const median = figure(`${rate}×: key to paint, median`, percentile(keyMs, 0.5), "ms");
    return [
      figure(`${rate}×: rows cleared`, rows),
      figure(`${rate}×: frames drawn`, frameGapsMs.length),
      rate > 1 ? atMost(0, dropped) : dropped,
      rate > 1 ? atLeast(100, prompt) : prompt,
      rate > 1 ? atMost(FRAME_MS, median) : median,
      figure(`${rate}×: key to paint, p99`, percentile(keyMs, 0.99), "ms"),
    ];
  });
}

/** With the CPU throttled four times, and unthrottled to show what the machine drops by itself. */
export const browser: Section = async ({ quick }) => {
  const executable = findChromium();
  if (!executable) throw new Skipped("It needs Chromium, on the PATH or named by CHROMIUM_PATH.");
  const playMs = quick ? 8000 : 45_000;
  return [...(await playThrottled(executable, 4, playMs)), ...(await playThrottled(executable, 1, playMs))];
};
