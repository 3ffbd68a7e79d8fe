import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Handling } from "../input/handling";
import { InputClock, TICK_MS } from "../input/input-clock";
import { listenForKeys } from "../input/keys";
import { MOVES } from "../settings/controls";
import type { Controls } from "../settings/settings";
import { settingsStore } from "../settings/store";
import type { Driver } from "./driver";

/** After a round, keys stay the game's until they rest this long, so a last flurry of drops presses no button. */
const AFTERMATH_MS = 600;

/** Connects the keyboard and gamepads to a driver. Held keys are followed even while not `live`, so DAS can charge. */
export function useHandling(driver: Driver | null, live: boolean, controls?: Controls): Handling {
  const latest = useRef({ driver, live, controls, endedAt: Number.NEGATIVE_INFINITY });
  const { current } = latest;
  if (current.live && !live) current.endedAt = performance.now();
  Object.assign(current, { driver, live, controls });
  const controlsNow = (): Controls => current.controls ?? settingsStore.getState();

  const handling = useMemo(() => {
    const roundMsAt = (atMs: number): number => current.driver?.roundMsAt(atMs) ?? -1;
    return new Handling(
      {
        roundMsAt,
        input: (kind, atMs) => current.driver?.input(kind, atMs),
        boardAt: (atMs) => (current.live && roundMsAt(atMs) >= 0 && current.driver?.boardsAt(atMs).front) || null,
      },
      controlsNow,
      new InputClock(() => performance.now()),
    );
  }, []);

  useLayoutEffect(() => {
    const timer = live ? setInterval(() => handling.clock.tick(), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [live]);
  useLayoutEffect(() => driver?.beforeActing?.((untilMs) => handling.advance(untilMs)), [driver]);
  useLayoutEffect(
    () =>
      listenForKeys({
        down(code, atMs, isRepeat) {
          const { keys } = controlsNow();
          const move = MOVES.find((each) => keys[each].includes(code));
          if (move && !isRepeat) handling.press(code, move, atMs);
          if (!move && code !== "Space") return false;
          if (current.live) return true;
          if (atMs >= current.endedAt + AFTERMATH_MS) return false;
          current.endedAt = Math.max(current.endedAt, atMs);
          return true;
        },
        up: (code, atMs) => handling.release(code, atMs),
        lost: (atMs) => handling.releaseAll(atMs),
      }),
    [],
  );
  return handling;
}
