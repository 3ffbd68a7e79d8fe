import type { ChallengeBoard, PlayerRecord } from "@shadowdrop/protocol";
import { useEffect, useRef, useState } from "preact/hooks";
import { useUrls } from "../site/site";
import { useFresh } from "./use-fresh";
import { printTimeLeft } from "./wording";

const TICK_MS = 1000;
const ASK_AGAIN_MS = 5000;

export interface TableData {
  readonly viewer: PlayerRecord;
  readonly table: ChallengeBoard;
  /** The server's, so that a device's wrong clock does not matter. */
  readonly dateMs: number;
}

export interface LiveTable {
  readonly table: ChallengeBoard;
  /** Until the table's day or week is over. Null if it has no end, or is an earlier day's. */
  readonly timeLeft: string | null;
  refresh(): void;
}

/** A table of times that keeps itself up while it is `watched`. When its day or week ends, the next takes its place. */
export function useTable({ table: rendered, dateMs }: TableData, watched = true): LiveTable {
  const { board, period, day, today } = rendered;
  const isPast = day !== today;
  const query = period ? `?period=${period}` : isPast ? `?day=${day}` : "";
  const [table, refresh] = useFresh(rendered, useUrls().api(`challenges/${board}${query}`), watched && !isPast);
  const endsAt = isPast ? null : table.endsAt;
  const timeLeftAt = (atMs: number): string | null => (endsAt === null ? null : printTimeLeft(endsAt - atMs));
  const [timeLeft, setTimeLeft] = useState(timeLeftAt(dateMs));
  const offsetMs = useRef<number | null>(null);
  useEffect(() => {
    offsetMs.current ??= dateMs - Date.now();
    if (endsAt === null) return;
    let askAt = endsAt;
    const tick = (): void => {
      const atMs = Date.now() + (offsetMs.current ?? 0);
      setTimeLeft(timeLeftAt(atMs));
      if (atMs < askAt) return;
      askAt = atMs + ASK_AGAIN_MS;
      refresh();
    };
    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  return { table, timeLeft, refresh };
}
