import { WELL_WIDTH } from "@shadowdrop/engine";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Gesture, type Touch } from "../input/gestures";
import type { Handling } from "../input/handling";

/** However small the well is drawn, a step takes at least this much of a finger's travel. */
const SMALLEST_STEP_PX = 20;

export function useGestures(area: RefObject<HTMLElement | null>, handling: Handling, live: boolean): void {
  useLayoutEffect(() => {
    const element = area.current;
    if (!element || !live) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const fingers = new Map<number, Gesture>();
    let step = SMALLEST_STEP_PX;
    const touchOf = (event: PointerEvent): Touch => ({
      x: event.clientX / step,
      y: event.clientY / step,
      atMs: handling.clock.timeOf(event.timeStamp),
    });

    const begin = (event: PointerEvent): void => {
      const well = element.querySelector(".well")?.getBoundingClientRect();
      if (!well || event.pointerType === "mouse" || (event.target as Element).closest("button,a")) return;
      step = Math.max(SMALLEST_STEP_PX, well.width / WELL_WIDTH);
      const turn = event.clientX < well.left + well.width / 3 ? "rotateCcw" : "rotateCw";
      // The cells under the finger may be redrawn away in mid-stroke.
      if (event.isTrusted) element.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, new Gesture(touchOf(event), turn, (kind, atMs) => handling.tap(kind, atMs)));
    };
    const end = (event: PointerEvent): void => {
      if (event.type === "pointerup") fingers.get(event.pointerId)?.end(touchOf(event));
      fingers.delete(event.pointerId);
    };
    element.addEventListener("pointerdown", begin, options);
    element.addEventListener("pointermove", (event) => fingers.get(event.pointerId)?.move(touchOf(event)), options);
    element.addEventListener("pointerup", end, options);
    element.addEventListener("pointercancel", end, options);
    // Even where nothing may scroll, Chromium takes a flick for a fling, and spends the next tap on stopping it.
    element.addEventListener("touchmove", (event) => fingers.size > 0 && event.preventDefault(), options);
    return () => listening.abort();
  }, [live]);
}
