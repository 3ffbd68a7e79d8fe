import type { RoomSession } from "@shadowdrop/client";
import type { Request } from "@shadowdrop/protocol";
import { useLayoutEffect, useState } from "preact/hooks";

/** An answer that comes sooner than this needs no word of its own. */
const PROMPT_MS = 400;

const NONE: readonly Request[] = [];

/** The requests that the relay has not answered, from when one of them has been kept waiting. */
export function usePending(session: RoomSession): readonly Request[] {
  const [shown, setShown] = useState(NONE);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (): void => {
      const { pending } = session;
      setShown((before) => (before === NONE || pending.length === 0 ? NONE : pending));
      clearTimeout(timer);
      if (pending.length > 0) timer = setTimeout(() => setShown(pending), PROMPT_MS);
    };
    follow();
    const unsubscribe = session.onRequest(follow);
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [session]);
  return shown;
}
