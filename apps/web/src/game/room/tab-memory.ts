import type { Memory } from "@shadowdrop/client";

/** Long enough for the frame that shows a move to go first. */
const WRITE_AFTER_MS = 50;

/** A room's key in `sessionStorage`, written a moment late. Call `flush` as the page goes. */
export function tabMemory(code: string): Memory & { flush(): void } {
  const key = `shadowdrop:room:${code}`;
  let unwritten: string | null = null;
  const flush = (): void => {
    try {
      if (unwritten !== null) sessionStorage.setItem(key, unwritten);
    } catch {
      // Full or blocked storage must not stop play.
    }
    unwritten = null;
  };
  return {
    load: () => sessionStorage.getItem(key),
    save(text) {
      if (unwritten === null) setTimeout(flush, WRITE_AFTER_MS);
      unwritten = text;
    },
    flush,
  };
}
