import type { RoomSummary } from "@shadowdrop/protocol";
import { useEffect, useState } from "preact/hooks";
import { answersAt } from "../../game/reach/reach";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";

const POLL_MS = 1000;
const RETRY_MS = 4000;

export interface PublicRooms {
  /** Null until the first answer. After a failure, the last that were heard of. */
  readonly rooms: readonly RoomSummary[] | null;
  readonly problem: string | null;
  /** Whether the problem is that the server is gone. */
  readonly isCutOff: boolean;
}

/** Asks about once a second while the page is visible, and never twice at once. */
export function usePublicRooms(): PublicRooms {
  const { api, path } = useUrls();
  const url = api("rooms");
  const [state, setState] = useState<PublicRooms>({ rooms: null, problem: null, isCutOff: false });
  useEffect(() => {
    const mounted = new AbortController();
    let polling = false;
    const poll = async (): Promise<void> => {
      if (polling) return;
      polling = true;
      while (!document.hidden && !mounted.signal.aborted) {
        let waitMs = POLL_MS;
        try {
          const { rooms } = await callApi<{ rooms: RoomSummary[] }>(url);
          setState({ rooms, problem: null, isCutOff: false });
        } catch (cause) {
          const isCutOff = !(await answersAt(path("healthz")));
          setState(({ rooms }) => ({ rooms, problem: (cause as Error).message, isCutOff }));
          waitMs = RETRY_MS;
        }
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
      polling = false;
    };
    void poll();
    document.addEventListener("visibilitychange", poll, { signal: mounted.signal });
    return () => mounted.abort();
  }, [url]);
  return state;
}
