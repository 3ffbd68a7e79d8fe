import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { rich, t } from "../../ui/words";
import { useKeyNames } from "../input/names";
import type { Move } from "../settings/controls";
import { useSetting } from "../settings/store";
import { recall, remember } from "../storage/storage";

const KEY = "knows-controls";
const PIECES_TO_LEARN = 3;

function Hint(): VNode {
  const keys = useSetting("keys");
  const nameOf = useKeyNames();
  const byTouch = matchMedia("(pointer: coarse)").matches;
  const by = (gesture: string, ...moves: Move[]): VNode => (
    <kbd>{byTouch ? gesture : moves.map((move) => nameOf(keys[move][0] ?? "")).join(" ")}</kbd>
  );
  return (
    <ul class="hints">
      <li>{rich("{key} to move", { key: by(t("Drag"), "left", "right") })}</li>
      <li>{rich("{key} to turn", { key: by(t("Tap"), "rotateCw") })}</li>
      <li>{rich("{key} to drop", { key: by(t("Flick down"), "hardDrop") })}</li>
      <li>{rich("{key} to hold", { key: by(t("Flick up"), "hold") })}</li>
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
