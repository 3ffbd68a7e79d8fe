import type { SeekableReplay } from "@shadowdrop/replay";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { useFrames } from "../../ui/use-frames";
import { listenForKeys } from "../input/keys";
import { OPENING, reduceTransport, type Transport, type TransportCommand } from "./transport";

const SHORTCUTS: Readonly<Record<string, TransportCommand>> = {
  Space: { type: "toggle" },
  ArrowLeft: { type: "step", direction: -1 },
  ArrowRight: { type: "step", direction: 1 },
  KeyF: { type: "swap" },
};

/** Space presses a button that was reached with Tab. One that a click left focused has had its turn. */
function listenForShortcuts(send: (command: TransportCommand) => void): () => void {
  let tabbed = false;
  const point = (): void => {
    tabbed = false;
  };
  addEventListener("pointerdown", point);
  const stop = listenForKeys({
    down(code, _atMs, isRepeat) {
      tabbed ||= code === "Tab";
      const command = SHORTCUTS[code];
      if (!command) return false;
      if (code === "Space" && tabbed && document.activeElement?.matches("button,[type=file]")) return false;
      if (!isRepeat || command.type === "step") send(command);
      return true;
    },
  });
  return () => {
    removeEventListener("pointerdown", point);
    stop();
  };
}

/** Plays a replay and hears its keys while `active`, and otherwise keeps its place. */
export function useTransport(
  seekable: SeekableReplay,
  active: boolean,
): [Transport, (command: TransportCommand) => void] {
  const [transport, send] = useReducer(
    (state: Transport, command: TransportCommand) => reduceTransport(seekable, state, command),
    OPENING,
  );
  useFrames((_nowMs, passedMs) => send({ type: "elapse", ms: passedMs }), active);
  useLayoutEffect(() => (active ? listenForShortcuts(send) : undefined), [active]);
  return [transport, send];
}
