import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useCalm } from "../../ui/use-calm";

interface CardProps {
  readonly title: string;
  /** Whether it appears unasked, under fingers that are still playing. It then takes no taps until they rest. */
  readonly afterPlay?: boolean;
  readonly children: ComponentChildren;
}

/** A prompt over the well. Its main button takes the focus, unless the player is busy in a field or a dialog. */
export function Card({ title, afterPlay = false, children }: CardProps): VNode {
  const calm = useCalm(afterPlay);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.closest("input,textarea,dialog")) return;
    card.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class={calm ? "card" : "card unsettled"} ref={card}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
