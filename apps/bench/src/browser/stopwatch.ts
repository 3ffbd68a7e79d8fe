export interface KeyTiming {
  /** From the key's timestamp to the end of the main thread's work on the first frame that shows its effect. */
  readonly ms: number;
  /** 1 if that was the very next frame. */
  readonly frames: number;
}

export interface PageTimings {
  readonly frameGapsMs: number[];
  readonly keys: KeyTiming[];
}

/** Runs in the page, and so may use nothing outside itself. It times only while the player's own piece is falling. */
export function startStopwatch(): PageTimings {
  const timings: PageTimings = { frameGapsMs: [], keys: [] };
  const shown = (): string | undefined =>
    document.querySelector<SVGElement>(".play.live:not(:has(.countdown)) svg.front")?.dataset.cells;
  let waiting: { readonly at: number; readonly before: string; frames: number }[] = [];
  let lastFrameAt: number | null = null;

  // A message posted in an animation frame is delivered after that frame's style, layout and paint.
  const painted = new MessageChannel();
  painted.port1.onmessage = ({ data: frameAt }: MessageEvent<number>): void => {
    const now = performance.now();
    const cells = shown();
    if (cells && lastFrameAt !== null) timings.frameGapsMs.push(frameAt - lastFrameAt);
    lastFrameAt = cells ? frameAt : null;
    for (const key of waiting) {
      if (cells && key.frames > 0 && cells !== key.before) timings.keys.push({ ms: now - key.at, frames: key.frames });
    }
    waiting = waiting.filter((key) => cells === key.before || (cells && key.frames === 0));
  };
  requestAnimationFrame(function frame(frameAt: number): void {
    requestAnimationFrame(frame);
    for (const key of waiting) key.frames++;
    painted.port2.postMessage(frameAt);
  });

  const noteKey = ({ code, timeStamp }: KeyboardEvent): void => {
    const before = shown();
    // A drop always changes what is shown. A move or a turn may be blocked, and would then never be painted.
    if (before && code === "Space") waiting.push({ at: timeStamp, before, frames: 0 });
  };
  addEventListener("keydown", noteKey, { capture: true });
  return timings;
}
