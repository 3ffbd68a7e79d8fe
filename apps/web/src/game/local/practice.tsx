import type { Start } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FinishCard } from "./finish-card";
import { GameView } from "./game-view";
import { LocalGame, randomSeed } from "./local-game";

interface PracticeProps {
  /** The position that every attempt begins from. An empty well by default. */
  readonly start?: Start;
  /** Adds a "Stop practising" button. */
  readonly onClose?: () => void;
}

/** A game that counts for nothing, and starts at once. Show it in place of any other `Play`, not beside one. */
export function Practice({ start, onClose }: PracticeProps): VNode {
  const begin = (): LocalGame => {
    const game = new LocalGame({ seed: randomSeed(), mode: "practice", start });
    game.resume(performance.now());
    return game;
  };
  const [game, setGame] = useState(begin);
  const restart = (): void => setGame(begin());
  const close = onClose && (
    <button type="button" class="button small" onClick={onClose}>
      Stop practising
    </button>
  );
  return (
    <GameView game={game} title="Practice" onRestart={restart} tools={close}>
      <FinishCard game={game} title="Topped out">
        <button type="button" class="button primary" onClick={restart}>
          Try again
        </button>
      </FinishCard>
    </GameView>
  );
}
