import type { RoomSession } from "@shadowdrop/client";
import { localTime, remainingAt } from "@shadowdrop/clock";
import { Controls } from "./controls";
import { watchRatings } from "./ratings";
import { drawScene } from "./screen/layout";
import { Terminal } from "./screen/terminal";

const FRAME_MS = 33;

interface Live {
  /** Resolves to the exit status when the user quits. */
  readonly quit: Promise<number>;
  /** Gives the terminal back. */
  close(): void;
}

/** Takes over the terminal, draws the room in it and hands its keys to the session. */
export function showLive(session: RoomSession, server: string, personPlays: boolean): Live {
  const terminal = new Terminal(process.stdin, process.stdout);
  const controls = new Controls(session, personPlays);
  const { ratings, stop } = watchRatings(session, server);
  const draw = (): void => {
    const now = performance.now();
    const { view } = session;
    if (!view.room) return;
    const scene = {
      view,
      room: view.room,
      boards: session.boardsAt(now),
      roundMs: session.roundTimeAt(now) ?? 0,
      relayMs: session.relayTimeAt(now),
      clockMs: remainingAt(view.clock, localTime(now)),
      personPlays,
      ratings,
      ...controls.stateAt(now),
    };
    terminal.show(drawScene(scene, terminal.display));
  };
  const quit = new Promise<number>((resolve) => {
    terminal.onKey((key) => {
      const status = controls.press(key, performance.now());
      if (status === null) draw();
      else resolve(status);
    });
  });
  const timer = setInterval(draw, FRAME_MS);
  return {
    quit,
    close: () => {
      clearInterval(timer);
      stop();
      terminal.restore();
    },
  };
}
