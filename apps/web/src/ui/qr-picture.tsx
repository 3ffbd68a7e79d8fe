import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

export function QrPicture({ text }: { readonly text: string }): VNode {
  return useMemo(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE });
    const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return (
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${text}`} shape-rendering="crispEdges">
        <path d={modules.join("")} />
      </svg>
    );
  }, [text]);
}
