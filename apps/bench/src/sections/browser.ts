import type { Page } from "@playwright/test";
import { createRoom, until } from "@shadowdrop/client";
import { findChromium, launchChromium } from "@shadowdrop/testing/chromium";
import { BARE_PAGE, countKeys } from "../browser/bare-page";
import { startStopwatch } from "../browser/stopwatch";
import { typeRound } from "../browser/typist";
import { Scope } from "../child";
import { originOf } from "../load/visitor";
import { watchMachine } from "../machine";
import { BOT } from "../recordings";
import { atLeast, atMost, type Finding, figure, percentile, type Section, Skipped, sum } from "../report";
import { seatBot } from "../seated-bot";
import { startRelay } from "../trial";

const FRAME_MS = 1000 / 60;

/** Opens a page, and resolves to what plays in it for so long. */
type Game = (scope: Scope, page: Page) => Promise<(playMs: number) => Promise<void>>;

/** The room page, played by keys against a bot that attacks, round after round. */
const room: Game = async (scope, page) => {
  const { port } = await startRelay(scope, [{ seed: 1 }, { seed: 2 }, { seed: 3 }]);
  const link = await createRoom(originOf(port));
  const opponent = await seatBot(scope, link, { ...BOT, level: 3, seed: 1 });
  await page.goto(link);
  await page.locator("#app[data-hydrated]").waitFor({ state: "attached" });
  await page
    .getByRole("button", { name: /^(Join|Take)/ })
    .first()
    .click();
  return async (playMs) => {
    let rowsSent = 0;
    for (let leftMs = playMs; leftMs > 0; ) {
      await page.getByRole("button", { name: /^(Ready|Rematch)$/ }).click();
      const { room } = await until(opponent, (view) => view.phase === "playing");
      const endsAt = performance.now() + leftMs;
      const isOver = (): boolean => performance.now() > endsAt || opponent.view.phase !== "playing";
      await typeRound(page, room?.round?.seed as number, isOver);
      leftMs = endsAt - performance.now();
      rowsSent += Math.min(...(opponent.view.room?.round?.play.boards.map((board) => board.rowsSent) ?? [0]));
    }
    if (rowsSent === 0) throw new Error("The play was no fair workload: rows did not go both ways");
  };
};

const barePage: Game = async (_scope, page) => {
  await page.setContent(BARE_PAGE);
  return async (playMs) => {
    // After the stopwatch has started, which must count a frame before it is drawn.
    await page.evaluate(countKeys);
    const endsAt = performance.now() + playMs;
    await typeRound(page, 1, () => performance.now() > endsAt);
  };
};

interface Run {
  readonly name: string;
  readonly game: Game;
  readonly throttle: number;
  readonly hasTargets?: boolean;
}

const RUNS: readonly Run[] = [
  { name: "Room, throttled 4×", game: room, throttle: 4, hasTargets: true },
  { name: "Bare page, throttled 4×", game: barePage, throttle: 4 },
  { name: "Room", game: room, throttle: 1 },
];

function timeRun(executable: string, { name, game, throttle, hasTargets }: Run, playMs: number): Promise<Finding[]> {
  return Scope.run(async (scope) => {
    const chromium = await launchChromium(executable);
    scope.atEnd(() => chromium.close());
    const page = await chromium.newPage({ viewport: { width: 1440, height: 900 } });
    const play = await game(scope, page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: throttle });
    const stopwatch = await page.evaluateHandle(startStopwatch);
    const machine = watchMachine();
    await play(playMs);

    const { frameGapsMs, keys } = await stopwatch.jsonValue();
    const keyMs = keys.map(({ ms }) => ms);
    const dropped = figure(`${name}: frames dropped`, sum(frameGapsMs.map((ms) => Math.round(ms / FRAME_MS) - 1)));
    const inNextFrame = keys.filter(({ frames }) => frames === 1).length / keys.length;
    const prompt = figure(`${name}: hard drops painted in the next frame`, 100 * inNextFrame, "%");
    const median = figure(`${name}: key to paint, median`, percentile(keyMs, 0.5), "ms");
    return [
      figure(`${name}: frames drawn`, frameGapsMs.length),
      hasTargets ? atMost(0, dropped) : dropped,
      hasTargets ? atLeast(100, prompt) : prompt,
      hasTargets ? atMost(FRAME_MS, median) : median,
      figure(`${name}: key to paint, p99`, percentile(keyMs, 0.99), "ms"),
      figure(`${name}: CPU withheld by the host`, machine().stolenCores, "cores"),
    ];
  });
}

/** The bare page shows what the machine and the throttle lose by themselves. */
export const browser: Section = async ({ quick }) => {
  const executable = findChromium();
  if (!executable) throw new Skipped("It needs Chromium, on the PATH or named by CHROMIUM_PATH.");
  const findings: Finding[] = [];
  for (const run of RUNS) findings.push(...(await timeRun(executable, run, quick ? 8000 : 45_000)));
  return findings;
};
