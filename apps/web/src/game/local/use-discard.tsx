import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../ui/words";
import { Card } from "./card";
import type { LocalGame } from "./local-game";

/** An opening can be thrown away at once, as often as a sprinter likes. */
const PIECES_WORTH_KEEPING = 20;

/** A second press sooner than this is the same slip again. */
const SECOND_THOUGHT_MS = 300;

/** A way out of a game. */
export interface Exit {
  /** The label of its button. */
  readonly verb: string;
  run(): void;
}

/** What leaving a game now would cost, or null if it is not worth asking about. */
export function lossOf(game: LocalGame, isRecord: boolean): string | null {
  if (game.phase.getState() === "over")
    return isRecord ? t("Your new best is kept, but its replay would be lost.") : null;
  if (isRecord) return t("This game is beating your best, and would be lost.");
  return game.board.pieces >= PIECES_WORTH_KEEPING ? t("This game would be lost.") : null;
}

interface Question {
  readonly game: LocalGame;
  readonly exit: Exit;
  readonly loss: string;
  /** When a key asked it. */
  readonly pressedAt?: number;
}

interface Discarding {
  /** Goes over the well. A card and not a dialog, so that the game's keys and a gamepad can answer it. */
  readonly question: VNode | null;
  /** Takes the exit, or pauses and asks. Give the time of a key press, and the same key can answer. */
  leave(exit: Exit, pressedAt?: number): void;
  /** Withdraws any question, and plays on. */
  stay(): void;
}

export function useDiscard(game: LocalGame | null, isRecord?: () => boolean): Discarding {
  const [latest, setAsked] = useState<Question | null>(null);
  const asked = latest?.game === game ? latest : null;
  const go = (exit: Exit): void => {
    setAsked(null);
    exit.run();
  };
  const stay = (): void => {
    setAsked(null);
    game?.resume(performance.now());
  };
  const leave = (exit: Exit, pressedAt?: number): void => {
    if (pressedAt !== undefined && asked?.pressedAt !== undefined) {
      if (pressedAt - asked.pressedAt >= SECOND_THOUGHT_MS) go(exit);
      return;
    }
    const loss = game && lossOf(game, isRecord?.() ?? false);
    if (loss) {
      game.pause(performance.now());
      setAsked({ game, exit, loss, pressedAt });
    } else go(exit);
  };
  const question = asked && (
    <Card title={t("{action}?", { action: asked.exit.verb })}>
      <p class="muted" role="alert">
        {asked.loss} {asked.pressedAt !== undefined && t("Press the key again to confirm.")}
      </p>
      <button type="button" class="button primary" onClick={stay}>
        {asked.game.phase.getState() === "over" ? t("Keep it") : t("Keep playing")}
      </button>
      <button type="button" class="button discard" onClick={() => go(asked.exit)}>
        {asked.exit.verb}
      </button>
    </Card>
  );
  return { question, leave, stay };
}
