import { LocalGame } from "../local/local-game";
import type { BotSetup } from "./bot-seat";
import type { GameTurn } from "./worker";

export interface BotGame {
  readonly game: LocalGame;
  dispose(): void;
}

/** One for all of a page's games, so that no game after it has started needs the network. */
let running: Worker | null = null;

export function startBotWorker(): Worker {
  if (running) return running;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    worker.terminate();
    running = null;
  });
  running = worker;
  return worker;
}

/** A paused game against a bot that thinks in a worker, where it cannot cost the player a frame. One at a time. */
export function createBotGame(setup: BotSetup, name: string, onFailure: () => void): BotGame {
  const worker = startBotWorker();
  const { seed, rules } = setup;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let told = 0;
  let thinking = false;
  const game = new LocalGame(
    { seed, rules, mode: "bot" },
    {
      name,
      keepUp(actions, roundMs) {
        if (thinking || listening.signal.aborted) return;
        thinking = true;
        worker.postMessage({ seed, actions: actions.slice(told), roundMs } satisfies GameTurn);
        told = actions.length;
      },
    },
  );
  const hear = ({ data }: MessageEvent<GameTurn>): void => {
    if (data.seed !== seed) return;
    thinking = false;
    game.hear(data.actions, data.roundMs);
  };
  worker.addEventListener("message", hear, options);
  worker.addEventListener("error", onFailure, options);
  worker.postMessage(setup);
  return { game, dispose: () => listening.abort() };
}
