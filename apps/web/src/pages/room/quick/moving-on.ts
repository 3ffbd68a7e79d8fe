import type { RoomView } from "@shadowdrop/client";
import { useEffect } from "preact/hooks";
import { callApi } from "../../../game/site/api";
import { useUrls } from "../../../game/site/site";
import { goTo } from "../../../game/site/tab-guest";
import { MOVED_ON } from "../access/is-looking";

/** A newcomer finds this room by themselves. Asking again is for one who was away, or never asked. */
const ASK_AGAIN_MS = 4000;

/** Takes someone who came by quick match, and is alone before a round, to anyone else who waits. */
export function MovingOn({ view }: { readonly view: RoomView }): null {
  const urls = useUrls();
  const from = view.control === "here" && view.connection === "live" && view.room?.code;
  useEffect(() => {
    let isAlone = !!from;
    const ask = async (): Promise<void> => {
      if (!isAlone) return;
      const answer = await callApi<{ code: string }>(urls.api("quick-match"), { from }).catch(() => null);
      // Even if this has been called off since: the move itself takes the seat here away.
      if (answer && answer.code !== from) goTo(urls.room(answer.code) + MOVED_ON, { replace: true });
      else setTimeout(ask, ASK_AGAIN_MS);
    };
    void ask();
    return () => {
      isAlone = false;
    };
  }, [from]);
  return null;
}
