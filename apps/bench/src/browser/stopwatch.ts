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
  let unpainted: { readonly at: number; readonly frame: number; isDrawn: boolean }[] = [];
  let frame = 0;
  let lastFrameAt: number | null = null;

  // A message posted during a frame is delivered after that frame's style, layout and paint.
  const painted = new MessageChannel();
  requestAnimationFrame(function onFrame(frameAt: number): void {
    requestAnimationFrame(onFrame);
    frame++;
    if (lastFrameAt !== null) timings.frameGapsMs.push(frameAt - lastFrameAt);
    lastFrameAt = isPlaying() ? frameAt : null;
    if (unpainted.length > 0) painted.port2.postMessage(frame);
  });

  const noteKey = ({ code, timeStamp }: KeyboardEvent): void => {
    // A drop always changes the stack. A move or a turn may be blocked, and would then never be painted.
    if (code === "Space" && isPlaying()) unpainted.push({ at: timeStamp, frame, isDrawn: false });
  };
  addEventListener("keydown", noteKey, { capture: true });

  new MutationObserver((changes) => {
    if (changes.some(({ target }) => (target as Element).matches(".front")))
      for (const key of unpainted) key.isDrawn = true;
  }).observe(document.body, { subtree: true, attributeFilter: ["data-rows"] });

  // What is drawn between two frames is not on the screen until the second.
  painted.port1.onmessage = ({ data: ended }: MessageEvent<number>): void => {
    const shown = unpainted.filter((key) => key.isDrawn && key.frame < ended);
    // A drop that crossed the round's end is never drawn.
    unpainted = isPlaying() ? unpainted.filter((key) => !shown.includes(key)) : [];
    for (const key of shown) timings.keys.push({ ms: performance.now() - key.at, frames: ended - key.frame });
  };
  return timings;
}
