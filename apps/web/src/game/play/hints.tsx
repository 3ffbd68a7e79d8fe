import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useKeyNames } from "../input/names";
import type { Move } from "../settings/controls";
import { useSetting } from "../settings/store";
import { recall, remember } from "../storage/storage";

const KEY = "knows-controls";
const PIECES_TO_LEARN = 3;
const KEY_HINTS: Readonly<Record<string, readonly Move[]>> = {
  move: ["left", "right"],
  turn: ["rotateCw"],
  drop: ["hardDrop"],
  hold: ["hold"],
};
const TOUCH_HINTS = { move: "Drag", turn: "Tap", drop: "Flick down", hold: "Flick up" };

function Hint(): VNode {
  const keys = useSetting("keys");
  const nameOf = useKeyNames();
  const byTouch = matchMedia("(pointer: coarse)").matches;
  return (
    <ul class="hints">
      {Object.entries(TOUCH_HINTS).map(([verb, gesture]) => (
        <li key={verb}>
          <kbd>{byTouch ? gesture : KEY_HINTS[verb]?.map((move) => nameOf(keys[move][0] ?? "")).join(" ")}</kbd> to{" "}
          {verb}
        </li>
      ))}
    </ul>
  );
}

/** Tells a newcomer the controls until they have placed a few pieces, and never again. */
export function Hints({ pieces }: { readonly pieces: number }): VNode | null {
  const [known, setKnown] = useState(() => recall(KEY) === true);
  useEffect(() => {
    if (known || pieces < PIECES_TO_LEARN) return;
    remember(KEY, true);
    setKnown(true);
  }, [pieces]);
  return known ? null : <Hint />;
}
