import { cellsOf, PIECE_KINDS, type PieceKind } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { CELL, cellsPath } from "./paths";

const SLOT = 3;
const PATHS = Object.fromEntries(
  PIECE_KINDS.map((kind) => [kind, cellsPath(cellsOf({ kind, rotation: 0, x: 0, y: 0 }))]),
);

function pieceIn(kind: PieceKind, slot: number): VNode {
  const x = kind === "I" ? 0 : kind === "O" ? 1 : 0.5;
  const y = (kind === "I" ? 4 : kind === "O" ? 2.5 : 3.5) + slot * SLOT;
  return (
    <path key={slot} class={`cells ink-${kind}`} transform={`translate(${x * CELL} ${y * CELL})`} d={PATHS[kind]} />
  );
}

interface TrayProps {
  readonly name: string;
  readonly kinds: string;
  readonly slots: number;
}

/** Pieces one under another, each centred in a slot of four cells by three. */
export function Tray({ name, kinds, slots }: TrayProps): VNode {
  const pieces = [...kinds] as PieceKind[];
  return (
    <>
      <span class="caption" aria-hidden="true">
        {name}
      </span>
      <svg
        viewBox={`0 0 ${4 * CELL} ${slots * SLOT * CELL}`}
        role="img"
        aria-label={`${name}: ${pieces.join(" ") || "empty"}`}
      >
        {pieces.map(pieceIn)}
      </svg>
    </>
  );
}
