import type { Memory } from "@shadowdrop/client";

const WRITE_EVERY_MS = 1000;

export interface TabMemory extends Memory {
  /** Call when the page is hidden or left. */
  flush(): void;
}

/** A key of `sessionStorage`. A session saves at every key press, and a write costs more than the move, so most wait. */
export function tabMemory(code: string): TabMemory {
  const key = `shadowdrop:room:${code}`;
  let unwritten: string | null = null;
  let writtenAt = Number.NEGATIVE_INFINITY;
  let timer: number | undefined;

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    if (unwritten === null) return;
    writtenAt = performance.now();
    try {
      sessionStorage.setItem(key, unwritten);
      unwritten = null;
    } catch {
      // Full or blocked storage must not stop play.
    }
  }

  function save(text: string): void {
    unwritten = text;
    const waitMs = writtenAt + WRITE_EVERY_MS - performance.now();
    // A hidden page may be discarded without a word.
    if (waitMs <= 0 || document.hidden) flush();
    else timer ??= window.setTimeout(flush, waitMs);
  }

  return { load: () => unwritten ?? sessionStorage.getItem(key), save, flush };
}
