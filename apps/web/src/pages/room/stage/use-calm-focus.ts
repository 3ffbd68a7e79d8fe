import type { RoomView } from "@shadowdrop/client";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** How long a player's hands must rest after a round before its result takes their input. */
const CALM_MS = 800;

/**
 * Gives the card's main button the focus when a player comes to need it. After a round that waits until they have
 * stopped hammering keys. Until then this returns true, and the card should take no taps either.
 */
export function useCalmFocus(card: RefObject<HTMLElement | null>, { phase, control }: RoomView): boolean {
  const inRound = phase === "countdown" || phase === "playing";
  const here = control === "here";
  const [unsettled, setUnsettled] = useState(false);
  const hasPlayed = useRef(false);

  useLayoutEffect(() => {
    if (!here) return;
    if (inRound) {
      hasPlayed.current = true;
      return;
    }
    const settle = (): void => {
      listening.abort();
      setUnsettled(false);
      if (document.activeElement !== document.body) return;
      card.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    };
    const listening = new AbortController();
    if (!hasPlayed.current) return settle();

    const focused = document.activeElement as HTMLElement;
    // A button that was clicked during the round would get the last hard drops.
    if (focused.matches("button") && !focused.closest("dialog")) focused.blur();
    setUnsettled(true);
    let timer = setTimeout(settle, CALM_MS);
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(settle, CALM_MS);
    };
    addEventListener("keydown", wait, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
      setUnsettled(false);
    };
  }, [inRound, here]);

  return unsettled;
}
