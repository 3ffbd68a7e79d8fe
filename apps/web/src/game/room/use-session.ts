import { openRoom, RoomSession, type RoomView } from "@shadowdrop/client";
import type { Guest, RoomState } from "@shadowdrop/protocol";
import { useLayoutEffect, useState } from "preact/hooks";
import { useUrls } from "../site/site";
import { keepGuestInTab, replaceTabToken, tabToken } from "../site/tab-guest";
import { tabMemory } from "./tab-memory";
import { onlyBoardsMoved } from "./view-change";

/** What a page of a room is rendered from. */
export interface RoomSnapshot {
  readonly room: RoomState;
  readonly guest: Guest | null;
  /** The relay's time when the snapshot was taken. */
  readonly now: number;
}

export interface LiveRoom {
  readonly session: RoomSession;
  /** Its boards may be a few batches old; `session.boardsAt` has them as they are. */
  readonly view: RoomView;
  /** `view.room`, which a page always has. */
  readonly room: RoomState;
  /** False on the server and in the first render. The session then only shows the snapshot, and its time is 0. */
  readonly started: boolean;
}

export type SessionProps = Pick<LiveRoom, "session" | "view">;

function liveRoom(session: RoomSession, started: boolean): LiveRoom {
  return { session, view: session.view, room: session.view.room as RoomState, started };
}

function stillSession(snapshot: RoomSnapshot, watchOnly: boolean): RoomSession {
  const connect = (): never => {
    throw new Error("This session only shows a snapshot. Wait until the page has started.");
  };
  return new RoomSession({ snapshot, watchOnly, connect, now: () => 0, random: () => 0 });
}

function pageAgeMs(): number {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.responseStart ? performance.now() - load.responseStart : 0;
}

/** Takes a page from the snapshot that it was rendered with to a live session, and renders again as its view changes. */
export function useSession(
  snapshot: RoomSnapshot,
  { watchOnly = false }: { readonly watchOnly?: boolean } = {},
): LiveRoom {
  const { code } = snapshot.room;
  const path = useUrls().room(code);
  const [live, setLive] = useState(() => liveRoom(stillSession(snapshot, watchOnly), false));

  useLayoutEffect(() => {
    let unsubscribe: () => void;
    const memory = watchOnly ? undefined : tabMemory(code);
    const open = (from: RoomSnapshot): RoomSession => {
      const opened = openRoom(location.origin + path, { snapshot: from, watchOnly, memory, token: tabToken() });
      let shown = liveRoom(opened, true);
      setLive(shown);
      unsubscribe = opened.subscribe((view) => {
        if (view.refusal?.values?.cause === "signedOut") replaceTabToken();
        else if (view.refusal?.code === "badToken" && !tabToken()) {
          // The cookie never arrived, though the browser says that it takes them.
          keepGuestInTab();
          close();
          session = open({ ...from, now: opened.relayTimeAt(performance.now()) });
          return;
        }
        if (onlyBoardsMoved(shown.view, view)) return;
        shown = liveRoom(opened, true);
        setLive(shown);
      });
      return opened;
    };
    let session = open({ ...snapshot, now: snapshot.now + pageAgeMs() });
    const close = (): void => {
      unsubscribe();
      session.close();
      memory?.flush();
    };
    // An open socket would keep the page out of the back/forward cache, so a page that returns needs a new session.
    const resume = ({ persisted }: PageTransitionEvent): void => {
      const { room, guest, connection } = session.view;
      if (persisted && room && connection === "closed") {
        session = open({ room, guest, now: session.relayTimeAt(performance.now()) });
      }
      session.wake();
    };

    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("pagehide", close, options);
    addEventListener("pageshow", resume, options);
    for (const type of ["visibilitychange", "online"]) addEventListener(type, () => session.wake(), options);
    return () => {
      listening.abort();
      close();
    };
  }, [code]);

  return live;
}
