import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A prompt over the well. Its main button takes the focus, unless the player is busy in a field or a dialog. */
export function Card({ title, children }: { readonly title: string; readonly children: ComponentChildren }): VNode {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.closest("input,textarea,dialog")) return;
    card.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class="card" ref={card}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
