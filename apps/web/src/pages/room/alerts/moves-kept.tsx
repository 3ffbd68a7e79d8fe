import type { Seat } from "@shadowdrop/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFrames } from "../../../ui/use-frames";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";

/** Goes by the player's own board, since the room's copy of it stopped with the connection. */
export function MovesKept({ seat }: { readonly seat: Seat }): VNode {
  const { session } = useRoom();
  const [isOut, setOut] = useState(false);
  useFrames((nowMs) => setOut((session.boardsAt(nowMs)?.[seat].toppedOutAt ?? null) !== null));
  return <span> {isOut ? t("You topped out: the result will follow.") : t("Play on: your moves are kept.")}</span>;
}
