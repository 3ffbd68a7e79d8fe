import { useLayoutEffect } from "preact/hooks";
import { createStore } from "zustand/vanilla";
import { useStore } from "../../ui/use-store";
import type { LocalPhase, LocalRound } from "./local-round";

const NO_GAME = createStore<LocalPhase>(() => "over");

export function usePhase(game: LocalRound | null): LocalPhase {
  return useStore(game?.phase ?? NO_GAME, (phase) => phase);
}

/** Nobody can play a game that they cannot see, or through a dialog. */
export function useAutomaticPause(game: LocalRound | null): void {
  useLayoutEffect(() => {
    const check = (): void => {
      if (document.hidden || document.querySelector("dialog[open]")) game?.pause(performance.now());
    };
    const listening = new AbortController();
    for (const type of ["visibilitychange", "focusin"]) addEventListener(type, check, { signal: listening.signal });
    return () => listening.abort();
  }, [game]);
}
