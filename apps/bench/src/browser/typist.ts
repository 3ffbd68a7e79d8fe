import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { advanceBot, createBot } from "@shadowdrop/bot";
import { type ActionKind, actionKind, createRound, playRound, type Round } from "@shadowdrop/engine";
import { BOT } from "../recordings";

export const FRAME_MS = 1000 / 60;
const POLL_MS = 8;
/** Its multiples, less their whole parts, lie evenly between 0 and 1 however many are taken. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

const KEYS: Partial<Record<ActionKind, string>> = {
  left: "ArrowLeft",
  slideLeft: "ArrowLeft",
  right: "ArrowRight",
  slideRight: "ArrowRight",
  rotateCw: "KeyX",
  rotateCcw: "KeyZ",
  rotate180: "KeyA",
  hardDrop: "Space",
};

function columnOf(round: Round): number {
  return round.boards[0].piece?.x ?? 0;
}

/** Most of a key's time is its wait for the next frame, so drops left to fall anywhere in one would make the median luck. */
function untilPhaseOf(drop: number): Promise<void> {
  const aheadMs = (drop * GOLDEN_RATIO * FRAME_MS - performance.now()) % FRAME_MS;
  return sleep((aheadMs + FRAME_MS) % FRAME_MS);
}

/**
 * Plays a round by key presses, as a bot plays a copy of the board. The copy takes no attacks, but those only lift
 * the stack, so its moves still fit. This level neither holds nor drops softly.
 */
export async function typeRound(page: Page, seed: number, isOver: () => boolean): Promise<void> {
  const bot = createBot({ ...BOT, level: 2, seed });
  let round = createRound({ seed });
  const sent: Promise<void>[] = [];
  const startedAt = performance.now();
  for (let timeMs = 0; !isOver(); timeMs += POLL_MS) {
    const aheadMs = startedAt + timeMs - performance.now();
    if (aheadMs > 0) await sleep(aheadMs);
    for (const action of advanceBot(bot, round, 0, timeMs).actions) {
      const kind = actionKind(action) as ActionKind;
      const from = columnOf(round);
      round = playRound(round, 0, [action]).round;
      const presses = kind.startsWith("slide") ? Math.abs(columnOf(round) - from) : 1;
      const key = KEYS[kind];
      if (kind === "hardDrop") await untilPhaseOf(round.boards[0].pieces);
      // Fingers do not wait for the page. Waiting would also tie each key to the start of a frame.
      for (let press = 0; key && press < presses; press++) sent.push(page.keyboard.down(key), page.keyboard.up(key));
    }
  }
  await Promise.all(sent);
}
