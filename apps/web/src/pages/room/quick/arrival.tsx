import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listenForKeys } from "../../../game/input/keys";
import { settingsStore } from "../../../game/settings/store";
import { useCalm } from "../../../ui/use-calm";
import { t } from "../../../ui/words";

const REST_MS = 1000;

/** Takes the game's keys and gamepad buttons, and does nothing with them, until they have rested. */
function useGameKeysSpent(): void {
  const [hasRested, setRested] = useState(false);
  useLayoutEffect(() => {
    if (hasRested) return;
    const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => setRested(true), REST_MS);
    let timer = wait();
    const stop = listenForKeys({
      down(code) {
        if (!Object.values(settingsStore.getState().keys).flat().includes(code)) return false;
        clearTimeout(timer);
        timer = wait();
        return true;
      },
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [hasRested]);
}

/** Breaks into a game against a bot. No button gets the focus, so however late a key for that game comes, it presses none. */
export function Arrival({ name, children }: { readonly name: string; readonly children: ComponentChildren }): VNode {
  const calm = useCalm(true);
  const heading = useRef<HTMLHeadingElement>(null);
  useGameKeysSpent();
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("input,textarea,dialog")) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={calm ? "card arrival" : "card arrival unsettled"}>
      <h2 ref={heading} tabIndex={-1}>
        {t("{name} is here", { name })}
      </h2>
      {children}
    </div>
  );
}
