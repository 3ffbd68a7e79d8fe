import type { Rules, Start } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../ui/words";
import { GameView } from "./game-view";
import { LocalGame, randomSeed } from "./local-game";

interface PracticeProps {
  /** The position that every attempt begins from. An empty well by default. */
  readonly start?: Start;
  readonly rules?: Rules;
  /** Adds a "Stop practising" button. */
  readonly onClose?: () => void;
}

/** A game that counts for nothing, and starts at once. Show it in place of any other `Play`, not beside one. */
export function Practice({ start, rules, onClose }: PracticeProps): VNode {
  const begin = (): LocalGame => {
    const game = new LocalGame({ seed: randomSeed(), mode: "practice", start, rules });
    game.resume(performance.now());
    return game;
  };
  const [game, setGame] = useState(begin);
  const restart = (): void => setGame(begin());
  const exit = onClose && { verb: t("Stop practising"), run: onClose };
  return <GameView game={game} title={t("Practice")} onRestart={restart} again={t("Try again")} exit={exit} canStop />;
}
