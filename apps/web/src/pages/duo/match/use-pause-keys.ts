import { useLayoutEffect, useRef } from "preact/hooks";
import { listenForKeys } from "../../../game/input/keys";
import { useCalm } from "../../../ui/use-calm";
import type { DuoGame } from "./duo-game";

/** When both reach for their pause keys, the slower one would otherwise resume. */
const TOGETHER_MS = 600;

/** Any of `codes` pauses the game, or calls `resume` if it is paused. */
export function usePauseKeys(game: DuoGame | null, codes: readonly string[], resume: () => void): void {
  // A gamepad's Start that comes just too late to pause is kept from pressing "Next round" or "Rematch".
  const isCalm = useCalm(game?.phase.getState() === "over");
  const latest = useRef({ codes, resume, isCalm });
  latest.current = { codes, resume, isCalm };
  useLayoutEffect(() => {
    if (!game) return;
    let last = { code: "", atMs: Number.NEGATIVE_INFINITY };
    return listenForKeys({
      down(code, atMs, isRepeat) {
        if (!latest.current.codes.includes(code)) return false;
        const phase = game.phase.getState();
        if (phase === "over") return !latest.current.isCalm;
        if (isRepeat || (code !== last.code && atMs - last.atMs < TOGETHER_MS)) return true;
        last = { code, atMs };
        if (phase === "running") game.pause(performance.now());
        else latest.current.resume();
        return true;
      },
    });
  }, [game]);
}
