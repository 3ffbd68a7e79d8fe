import { LocalGame } from "../../game/local/local-game";
import type { BotSetup, Turn } from "./bot-seat";

export interface BotGame {
  readonly game: LocalGame;
  dispose(): void;
}

/** A paused game against a bot that thinks in a worker, where it cannot cost the player a frame. */
export function createBotGame(setup: BotSetup, name: string, onFailure: () => void): BotGame {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let told = 0;
  let thinking = false;
  const game = new LocalGame(
    { seed: setup.seed, mode: "bot" },
    {
      name,
      keepUp(actions, roundMs) {
        if (thinking) return;
        thinking = true;
        worker.postMessage({ actions: actions.slice(told), roundMs } satisfies Turn);
        told = actions.length;
      },
    },
  );
  worker.addEventListener("message", ({ data }: MessageEvent<Turn>) => {
    thinking = false;
    game.hear(data.actions, data.roundMs);
  });
  worker.addEventListener("error", onFailure);
  worker.postMessage(setup);
  return { game, dispose: () => worker.terminate() };
}
