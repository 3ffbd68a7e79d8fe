import type { PieceKind } from "@shadowdrop/engine";
import { Painter, type Scene, trayScene } from "@shadowdrop/painter";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../ui/words";
import { useLook } from "./look";
import { usePainter } from "./use-painter";

interface TrayProps {
  readonly kind: "hold" | "next";
  readonly name: string;
  readonly pieces: readonly PieceKind[];
  readonly slots: number;
  readonly used?: boolean;
}

export function Tray({ kind, name, pieces, slots, used }: TrayProps): VNode {
  const look = useLook();
  const scene = (): Scene => trayScene({ pieces, slots, used }, look);
  const [picture, painter] = usePainter(Painter, scene);
  useLayoutEffect(() => painter().paint(scene()));
  return (
    <div class={`tray ${kind}`}>
      <span class="caption" aria-hidden="true">
        {name}
      </span>
      <div role="img" aria-label={`${name}: ${pieces.join(" ") || t("tray|empty")}`}>
        {picture}
      </div>
    </div>
  );
}
