import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For what takes the place of the button that was pressed: it gets the focus as it appears, and so is read out. */
export function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus(), []);
  return ref;
}
