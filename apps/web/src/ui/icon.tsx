import type { VNode } from "preact";

/** Those that more than one control wears. */
export const ICONS = {
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  turnBack: "M4 4v5h5M4.5 9A8 8 0 1 1 5 16",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
} as const;

/** `path` is stroked on a 24 × 24 grid. */
export function Icon({ path }: { readonly path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  readonly label: string;
  readonly path: string;
  readonly onClick: () => void;
  readonly pressed?: boolean;
}

export function IconButton({ label, path, onClick, pressed }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon path={path} />
    </button>
  );
}
