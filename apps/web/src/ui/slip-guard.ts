/** Longer than the gap in a double click, and shorter than it takes to read a new label and choose it. */
const GUARD_MS = 500;
/** How far a finger drifts between two taps that are meant for one spot. */
const DRIFT_PX = 24;

const CONTROLS = "button,a[href],label";
const GUARDED = "data-guarded";

/** The controls that a second press near the point could land on, each with what a player would know it by. */
function controlsNear(x: number, y: number): Map<Element, string> {
  const near = new Map<Element, string>();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const drift = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (left === right || drift > DRIFT_PX) continue;
    const isUncovered = control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    if (isUncovered) near.set(control, `${control.getAttribute("aria-label") ?? control.textContent} ${drift === 0}`);
  }
  return near;
}

function guard(control: Element, isGuarded: boolean): void {
  if (control.hasAttribute(GUARDED) === isGuarded) return;
  control.toggleAttribute(GUARDED, isGuarded);
  if (isGuarded) control.setAttribute("aria-disabled", "true");
  else control.removeAttribute("aria-disabled");
}

/**
 * For a moment after a click, a control that has appeared there, moved there or changed its meaning takes no click, so
 * that the second half of a double one does nothing. Likewise a held Enter presses a button only once.
 */
export function guardAgainstSlips(): void {
  let release: (() => void) | undefined;
  const watch = (event: MouseEvent): void => {
    // A key, a screen reader or a label clicks with no count, and knows what it has.
    if (event.detail === 0) return;
    if ((event.target as Element).closest(`[${GUARDED}]`)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    release?.();
    const { clientX, clientY } = event;
    const known = controlsNear(clientX, clientY);
    const changes = new MutationObserver(() => {
      for (const [control, meaning] of controlsNear(clientX, clientY)) guard(control, known.get(control) !== meaning);
    });
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["class", "open", "aria-label"],
    });
    const timer = setTimeout(() => release?.(), GUARD_MS);
    release = () => {
      clearTimeout(timer);
      changes.disconnect();
      for (const control of document.querySelectorAll(`[${GUARDED}]`)) guard(control, false);
    };
  };
  addEventListener("click", watch, { capture: true });
  // Not on keydown, which every move of a game would pay for. A key that the game takes makes no keypress.
  addEventListener("keypress", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
}
