import type { BrowserContextOptions, Page } from "@playwright/test";
import { createRoom, until } from "@shadowdrop/client";
import { findChromium, launchChromium } from "@shadowdrop/testing/chromium";
import { BARE_PAGE, countKeys } from "../browser/bare-page";
import { startStopwatch } from "../browser/stopwatch";
import { FRAME_MS, typeRound } from "../browser/typist";
import { Scope } from "../child";
import { originOf } from "../load/visitor";
import { watchMachine } from "../machine";
import { BOT } from "../recordings";
import { atMost, type Finding, figure, percentile, type Section, Skipped, sum } from "../report";
import { seatBot } from "../seated-bot";
import { startRelay } from "../trial";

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

const SCREENS: Readonly<Record<string, BrowserContextOptions>> = {
  Desktop: { viewport: { width: 1440, height: 900 } },
  Phone: { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true },
};
const THROTTLE = 4;

interface Run {
  readonly executable: string;
  readonly screen: BrowserContextOptions;
  readonly playMs: number;
}

interface Timings {
  readonly drawn: number;
  readonly dropped: number;
  readonly keyMs: readonly number[];
  readonly inNextFrame: number;
  readonly stolenCores: number;
}

function time(game: Game, { executable, screen, playMs }: Run): Promise<Timings> {
  return Scope.run(async (scope) => {
    const chromium = await launchChromium(executable);
    scope.atEnd(() => chromium.close());
    const page = await chromium.newPage(screen);
    const play = await game(scope, page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
    const stopwatch = await page.evaluateHandle(startStopwatch);
    const machine = watchMachine();
    await play(playMs);

    const { frameGapsMs, keys } = await stopwatch.jsonValue();
    return {
      drawn: frameGapsMs.length,
      dropped: sum(frameGapsMs.map((ms) => Math.round(ms / FRAME_MS) - 1)),
      keyMs: keys.map(({ ms }) => ms),
      inNextFrame: keys.filter(({ frames }) => frames === 1).length,
      stolenCores: machine().stolenCores,
    };
  });
}

function pooled(first: Timings, second: Timings): Timings {
  return {
    drawn: first.drawn + second.drawn,
    dropped: first.dropped + second.dropped,
    keyMs: [...first.keyMs, ...second.keyMs],
    inNextFrame: first.inNextFrame + second.inNextFrame,
    stolenCores: (first.stolenCores + second.stolenCores) / 2,
  };
}

/** With `bare`, the dropped frames and the median are held to their targets against it. */
function findingsOf(name: string, timings: Timings, bare?: Timings): Finding[] {
  const { drawn, keyMs } = timings;
  const dropped = figure(`${name}: frames dropped`, timings.dropped);
  const median = figure(`${name}: key to paint, median`, percentile(keyMs, 0.5), "ms");
  return [
    figure(`${name}: frames drawn`, drawn),
    bare ? atMost(Math.max(2 * bare.dropped, Math.floor((drawn + timings.dropped) / 100)), dropped) : dropped,
    figure(`${name}: hard drops`, keyMs.length),
    figure(`${name}: hard drops painted in the next frame`, (100 * timings.inNextFrame) / keyMs.length, "%"),
    bare ? atMost(1.25 * percentile(bare.keyMs, 0.5), median) : median,
    figure(`${name}: key to paint, p99`, percentile(keyMs, 0.99), "ms"),
    figure(`${name}: CPU withheld by the host`, timings.stolenCores, "cores"),
  ];
}

/** The bare page shows what the machine and the throttle lose by themselves. */
export const browser: Section = async ({ quick }) => {
  const executable = findChromium();
  if (!executable) throw new Skipped("It needs Chromium, on the PATH or named by CHROMIUM_PATH.");
  const findings: Finding[] = [];
  for (const [name, screen] of Object.entries(SCREENS)) {
    const run = { executable, screen, playMs: quick ? 8000 : 60_000 };
    // The bare page goes before and after the room, so that a drift in the machine's speed favours neither.
    const half = { ...run, playMs: run.playMs / 2 };
    const before = await time(barePage, half);
    const played = await time(room, run);
    const bare = pooled(before, await time(barePage, half));
    findings.push(...findingsOf(`${name}, room`, played, bare), ...findingsOf(`${name}, bare page`, bare));
  }
  return findings;
};
