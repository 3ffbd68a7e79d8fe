import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A row's height in ems, which holds one line down to 0.72, two down to 0.5, and then three. */
const ROW_EM = 1.4;
const SMALLER = [0.85, 0.72, 0.62, 0.5, 0.42, 0.31];

/** The text and width for which each name was last fitted. */
const fitted = new WeakMap<Element, string>();

function stateOf({ textContent, parentElement }: HTMLElement): string {
  return `${parentElement?.clientWidth} ${textContent}`;
}

function isTooTall({ offsetHeight, parentElement }: HTMLElement): boolean {
  return offsetHeight > ROW_EM * Number.parseFloat(getComputedStyle(parentElement as Element).fontSize) + 1;
}

/** All names take each step together, so that the page is laid out once for a step and not once for a name. */
function fitNames(root: HTMLElement): void {
  const changed = [...root.querySelectorAll<HTMLElement>("bdi")].filter((name) => fitted.get(name) !== stateOf(name));
  for (const name of changed) name.style.fontSize = "";
  let tall = changed;
  for (const scale of SMALLER) {
    tall = tall.filter(isTooTall);
    for (const name of tall) name.style.fontSize = `${scale}em`;
  }
  for (const name of changed) fitted.set(name, stateOf(name));
}

/** Nobody can scroll or hover in the hall, so a name that is too long for its row is set smaller, and never cut. */
export function useFittedNames(): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const root = ref.current as HTMLElement;
    const fit = (): void => fitNames(root);
    const observer = new MutationObserver(fit);
    observer.observe(root, { subtree: true, childList: true, characterData: true });
    addEventListener("resize", fit);
    fit();
    return () => {
      observer.disconnect();
      removeEventListener("resize", fit);
    };
  }, []);
  return ref;
}
