/// <reference types="vite/client" />
import { type Scene, svgOf } from "@shadowdrop/painter";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

/** There the canvas is drawn before the first frame, so the build can leave out what makes the SVG. */
const IN_BROWSER = import.meta.env?.SSR === false;

/**
 * A picture to render, and its painter for the caller's layout effects. The picture starts as the SVG of `firstScene`,
 * which is what the server sends, and the painter swaps that for a canvas.
 */
export function usePainter<Kind extends { dispose(): void }>(
  PainterKind: new (host: HTMLElement) => Kind,
  firstScene: () => Scene,
): readonly [picture: VNode, painter: () => Kind] {
  const host = useRef<HTMLDivElement>(null);
  const painter = useRef<Kind | null>(null);
  useLayoutEffect(() => {
    painter.current = new PainterKind(host.current as HTMLElement);
    return () => painter.current?.dispose();
  }, []);
  return useMemo(
    () => [
      <div
        key="picture"
        ref={host}
        class="picture"
        dangerouslySetInnerHTML={{ __html: IN_BROWSER ? "" : svgOf(firstScene()) }}
      />,
      () => painter.current as Kind,
    ],
    [],
  );
}
