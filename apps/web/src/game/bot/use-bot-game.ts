import type { Rules } from "@shadowdrop/engine";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../ui/words";
import { type LocalGame, randomSeed } from "../local/local-game";
import { usePhase } from "../local/use-phase";
import type { Level } from "../progress/ladder";
import { recordBotGame, syncProgress } from "../progress/progress";
import { useUrls } from "../site/site";
import { playCue } from "../sound/sound";
import { createBotGame } from "./bot-game";
import { botName } from "./level-name";

const COUNTDOWN_MS = 3000;

export const botFailure = (): string => t("The bot could not be started. Check your connection and try again.");

interface BotGames {
  readonly current: { readonly game: LocalGame; readonly level: Level } | null;
  /** The title of the result, once there is one. */
  readonly outcome: string;
  /** Whether the last game ended because the bot's code could not run. */
  readonly failed: boolean;
  begin(level: Level): void;
  quit(): void;
}

/** Games against bots, one after another. A win or a loss goes on the ladder, and a game that is left does not. */
export function useBotGame(rules?: Rules): BotGames {
  const urls = useUrls();
  const [current, setCurrent] = useState<BotGames["current"]>(null);
  const [failed, setFailed] = useState(false);
  const dispose = useRef<(() => void) | null>(null);
  const result = usePhase(current?.game ?? null) === "over" ? current?.game.result : null;
  useLayoutEffect(() => () => dispose.current?.(), []);

  const quit = (): void => {
    dispose.current?.();
    setCurrent(null);
  };
  const begin = (level: Level): void => {
    dispose.current?.();
    const next = createBotGame({ seed: randomSeed(), level: level.level, rules }, botName(level.level), () => {
      setFailed(true);
      quit();
    });
    const { game } = next;
    dispose.current = next.dispose;
    game.phase.subscribe((phase) => {
      const winner = phase === "over" ? (game.result?.winner ?? null) : null;
      if (winner === null) return;
      if (winner === 0) playCue("win");
      recordBotGame(level.level, winner === 0 ? "won" : "lost");
      void syncProgress(urls);
    });
    game.resume(performance.now() + COUNTDOWN_MS);
    setFailed(false);
    setCurrent({ game, level });
  };
  const outcome = !result
    ? ""
    : result.winner === null
      ? t("result|Draw")
      : result.winner === 0
        ? t("You won")
        : t("You lost");
  return { current, outcome, failed, begin, quit };
}
