import type { RoomSession } from "@shadowdrop/client";
import { localTime, remainingAt } from "@shadowdrop/clock";
import { drawScene } from "../screen/layout";
import type { Scene } from "../screen/scene";
import type { Page } from "../screen/screen";
import { Controls } from "./controls";

/** Draws the room, and hands keys to its session. */
export function roomPage(session: RoomSession, constant: Pick<Scene, "personPlays" | "ratings" | "whileAlone">): Page {
  const controls = new Controls(session, constant.personPlays);
  return {
    press: (key, now) => controls.press(key, now),
    draw: (display, now) => {
      const { view } = session;
      if (!view.room) return [];
      const scene = {
        view,
        room: view.room,
        boards: session.boardsAt(now),
        roundMs: session.roundTimeAt(now) ?? 0,
        relayMs: session.relayTimeAt(now),
        clockMs: remainingAt(view.clock, localTime(now)),
        ...constant,
        ...controls.stateAt(now),
      };
      return drawScene(scene, display);
    },
  };
}
