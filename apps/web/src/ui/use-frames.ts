import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls back once an animation frame while `running`. State set there is drawn in that same frame. */
export function useFrames(onFrame: (nowMs: number) => void, running = true): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useLayoutEffect(() => {
    if (!running) return;
    let request = requestAnimationFrame(function frame(nowMs: number): void {
      request = requestAnimationFrame(frame);
      latest.current(nowMs);
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}
