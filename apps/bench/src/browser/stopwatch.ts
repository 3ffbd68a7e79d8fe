interface KeyTiming {
  /** From the key's timestamp to the end of the main thread's work on the first frame that shows its effect. */
  readonly ms: number;
  /** 1 if that was the very next frame. */
  readonly frames: number;
}

interface PageTimings {
  readonly frameGapsMs: number[];
  readonly keys: KeyTiming[];
}

/** Runs in the page, and so may use nothing outside itself. It times only while the player's own piece is falling. */
export function startStopwatch(): PageTimings {
  const timings: PageTimings = { frameGapsMs: [], keys: [] };
  // Live lists, since searching the page at every frame would be a load of its own.
  const named = (names: string): HTMLCollection => document.getElementsByClassName(names);
  const [live, fronts, countdowns] = [named("play live"), named("front"), named("countdown")];
  const isPlaying = (): boolean => !!live[0] && !countdowns[0] && !!fronts[0]?.hasAttribute("data-piece");
  let undrawn: { readonly at: number; readonly frame: number }[] = [];
  let frame = 0;
  let lastFrameAt: number | null = null;

  requestAnimationFrame(function onFrame(frameAt: number): void {
    requestAnimationFrame(onFrame);
    frame++;
    if (lastFrameAt !== null) timings.frameGapsMs.push(frameAt - lastFrameAt);
    lastFrameAt = isPlaying() ? frameAt : null;
  });

  const noteKey = ({ code, timeStamp }: KeyboardEvent): void => {
    // A drop always changes the stack. A move or a turn may be blocked, and would then never be painted.
    if (code === "Space" && isPlaying()) undrawn.push({ at: timeStamp, frame });
  };
  addEventListener("keydown", noteKey, { capture: true });

  // A message posted during a frame is delivered after that frame's style, layout and paint.
  const painted = new MessageChannel();
  painted.port1.onmessage = ({ data }: MessageEvent<{ readonly at: number; readonly frames: number }>): void => {
    timings.keys.push({ ms: performance.now() - data.at, frames: data.frames });
  };
  new MutationObserver((changes) => {
    if (!changes.some(({ target }) => (target as Element).matches(".front"))) return;
    // A drop that crossed the round's end is never drawn.
    for (const key of isPlaying() ? undrawn : []) painted.port2.postMessage({ at: key.at, frames: frame - key.frame });
    undrawn = [];
  }).observe(document.body, { subtree: true, attributeFilter: ["data-rows"] });
  return timings;
}
