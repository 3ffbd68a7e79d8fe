import type { Board, Pair } from "@shadowdrop/engine";
import { useState } from "preact/hooks";
import { useFrames } from "../../ui/use-frames";
import type { SessionProps } from "./use-session";

interface WatchedBoards {
  readonly boards: Pair<Board> | null;
  /** The numeral of the countdown, while there is one to show. */
  readonly count: number | null;
}

/** For a screen that only watches. The caller renders in every frame of a round. */
export function useWatchedBoards({ session, view }: SessionProps): WatchedBoards {
  const [frameMs, setFrameMs] = useState<number | null>(null);
  const isMoving = view.phase === "countdown" || view.phase === "playing";
  useFrames(setFrameMs, isMoving);
  const boards = isMoving && frameMs !== null ? session.boardsAt(frameMs) : view.room?.round?.play.boards;
  const count = frameMs === null ? 0 : Math.ceil(-(session.roundTimeAt(frameMs) ?? 0) / 1000);
  return { boards: boards ?? null, count: view.phase === "countdown" && count >= 1 && count <= 3 ? count : null };
}
