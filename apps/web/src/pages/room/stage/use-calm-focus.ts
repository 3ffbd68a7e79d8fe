import type { RoomView } from "@shadowdrop/client";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useCalm } from "../../../ui/use-calm";
import { MOVED_ON } from "../access/is-looking";

/**
 * Gives the card's main button the focus when a player comes to need it. After a round that waits until they have
 * stopped hammering. Until then this returns true, and the card should take no taps either.
 */
export function useCalmFocus(card: RefObject<HTMLElement | null>, { phase, control }: RoomView): boolean {
  const inRound = phase === "countdown" || phase === "playing";
  // A page that has been moved on may have been in a game against a bot.
  const hasPlayed = useRef(globalThis.location?.hash === MOVED_ON);
  hasPlayed.current ||= control === "here" && inRound;
  const isNeeded = control === "here" && !inRound;
  const calm = useCalm(isNeeded && hasPlayed.current);

  useLayoutEffect(() => {
    if (!isNeeded) return;
    const focused = document.activeElement as HTMLElement;
    // A button that was clicked during the round would get the last hard drops.
    if (!calm && focused.matches("button") && !focused.closest("dialog")) focused.blur();
    if (calm && focused === document.body)
      card.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [isNeeded, calm]);

  return !calm;
}
