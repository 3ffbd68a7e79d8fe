import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useUrls } from "../../../game/site/site";
import { goTo } from "../../../game/site/tab-guest";
import { recall, remember } from "../../../game/storage/storage";

/** Long enough to read where and against whom. */
const GO_AFTER_MS = 3000;
const KEY = "escorted";

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(false);
  useLayoutEffect(() => {
    const read = (): void => setVisible(!document.hidden);
    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  }, []);
  return isVisible;
}

/**
 * Takes the guest to a room a moment after they are `wanted` there, at most once. A hidden page waits, because the match
 * would start without them. Gives whether they are about to be taken, and a function that calls that off.
 */
export function useEscort(room: string, wanted: boolean): readonly [isGoing: boolean, stay: () => void] {
  const url = useUrls().room(room);
  const isVisible = useIsVisible();
  const [settled, settle] = useState(() => recall(KEY, "sessionStorage"));
  const stay = (): void => {
    remember(KEY, room, "sessionStorage");
    settle(room);
  };
  const isGoing = wanted && isVisible && settled !== room;
  useEffect(() => {
    if (!isGoing) return;
    const timer = setTimeout(() => {
      stay();
      goTo(url);
    }, GO_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isGoing, url]);
  return [isGoing, stay];
}
