import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../ui/words";
import { destinationOf, goTo } from "../site/tab-guest";
import type { LocalGame } from "./local-game";
import type { Exit } from "./use-discard";

/** For a game that is not saved. A link asks as any other exit does, and the browser asks before a reload or Back. */
export function useAskBeforeLeaving(game: LocalGame | null, leave: (exit: Exit) => void): void {
  const latest = useRef(leave);
  latest.current = leave;
  useLayoutEffect(() => {
    if (!game) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const isAtStake = (): boolean => game.phase.getState() !== "over" && game.board.pieces > 0;
    const follow = (click: MouseEvent): void => {
      const url = isAtStake() ? destinationOf(click) : null;
      if (url === null) return;
      click.preventDefault();
      const run = (): void => {
        listening.abort();
        goTo(url);
      };
      latest.current({ verb: t("Leave"), run });
    };
    const ask = (event: Event): void => {
      if (!isAtStake()) return;
      game.pause(performance.now());
      event.preventDefault();
      // Chrome before 119 looks only at this.
      event.returnValue = true;
    };
    document.addEventListener("click", follow, options);
    addEventListener("beforeunload", ask, options);
    return () => listening.abort();
  }, [game]);
}
