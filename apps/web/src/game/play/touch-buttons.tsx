import type { VNode } from "preact";
import { ICONS, Icon } from "../../ui/icon";
import type { Handling } from "../input/handling";
import { controlNames } from "../settings/control-names";
import type { Move } from "../settings/controls";

const THUMBS: readonly Partial<Record<Move, string>>[] = [
  { left: "M15 5l-7 7 7 7", right: "M9 5l7 7-7 7", hold: ICONS.swap, softDrop: "M5 9l7 7 7-7" },
  {
    rotateCcw: ICONS.turnBack,
    rotateCw: "M20 4v5h-5M19.5 9A8 8 0 1 0 19 16",
    hardDrop: "M12 3v13M6 10l6 6 6-6M5 21h14",
    rotate180: "M6 20V10a5 5 0 0 1 10 0v9M12 15l4 4 4-4",
  },
];

/** Buttons that are held and repeat just as keys do. */
export function TouchButtons({ handling }: { readonly handling: Handling }): VNode {
  const button = ([move, path]: [string, string]): VNode => {
    const release = (event: PointerEvent): void => handling.release(`touch ${move}`, event.timeStamp);
    return (
      <button
        key={move}
        type="button"
        class="button"
        aria-label={controlNames()[move as Move]}
        onPointerDown={(event) => handling.press(`touch ${move}`, move as Move, event.timeStamp)}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={release}
        onContextMenu={(event) => {
          event.preventDefault();
          event.stopPropagation();
        }}
        onClick={(event) => {
          // A keyboard or a screen reader clicks with no pointer.
          if (event.detail !== 0) return;
          handling.press("click", move as Move, event.timeStamp);
          handling.release("click", event.timeStamp);
        }}
      >
        <Icon path={path} />
      </button>
    );
  };
  return (
    <div class="touch-buttons">
      {THUMBS.map((thumb, index) => (
        <div key={index}>{Object.entries(thumb).map(button)}</div>
      ))}
    </div>
  );
}
