import { useLayoutEffect, useState } from "preact/hooks";

/** How long a player's hands must rest after a game before its result takes their input. */
const REST_MS = 800;
/** Someone who is still tapping by now means it. */
const LONGEST_TAPPING_MS = 3000;

/** False from when `afterPlay` turns true until keys and taps have rested. A card is `unsettled` until then. */
export function useCalm(afterPlay: boolean): boolean {
  const [rested, setRested] = useState(false);
  useLayoutEffect(() => {
    if (!afterPlay) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const since = performance.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setRested(true), REST_MS);
    };
    wait();
    addEventListener("keydown", wait, options);
    addEventListener("pointerdown", () => performance.now() - since < LONGEST_TAPPING_MS && wait(), options);
    return () => {
      clearTimeout(timer);
      listening.abort();
      setRested(false);
    };
  }, [afterPlay]);
  return rested || !afterPlay;
}
