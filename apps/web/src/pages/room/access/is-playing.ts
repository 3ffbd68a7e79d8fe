import type { RoomView } from "@shadowdrop/client";

/** Whether this page's controls are the game's. */
export function isPlaying({ control, phase, connection }: RoomView): boolean {
  return control === "here" && connection !== "closed" && (phase === "countdown" || phase === "playing");
}
