import { useLayoutEffect, useRef } from "preact/hooks";

/** A longer gap between frames is a hidden tab, and what is being played back waits for it. */
const LONGEST_FRAME_MS = 250;

/** Calls back once an animation frame while `running`. State set there is drawn in that same frame. */
export function useFrames(onFrame: (nowMs: number, passedMs: number) => void, running = true): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useLayoutEffect(() => {
    if (!running) return;
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function frame(nowMs: number): void {
      request = requestAnimationFrame(frame);
      latest.current(nowMs, Math.min(LONGEST_FRAME_MS, nowMs - (lastMs ?? nowMs)));
      lastMs = nowMs;
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}
