import type { Board } from "@shadowdrop/engine";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { createStore } from "zustand/vanilla";
import { useFrames } from "../../ui/use-frames";
import type { BoardPair, MovingBoards } from "../board/boards";
import { listenForKeys } from "../input/keys";
import { cuesBetween } from "../sound/cues";
import { playCue } from "../sound/sound";
import type { Driver } from "./driver";

/** About half a frame: when this one has been presented, and before the next. */
const AFTER_FRAME_MS = 8;

/** Changes whenever something around a board's well does. */
function surroundingsOf(board: Board | null | undefined): string {
  return board ? `${board.pieces} ${board.score} ${board.hold} ${board.holdUsed} ${board.waiting.length}` : "";
}

interface Following {
  readonly driver: Driver | null;
  /** Whether the front board is heard. */
  readonly live: boolean;
  /** Whether the back board has trays and figures too. */
  readonly apart: boolean;
  readonly beforeFrame: (nowMs: number) => void;
}

/**
 * A driver's boards, frame by frame. Wells follow them with no render. A lock also changes trays and figures, and makes a
 * sound, which is too much for one frame of a slow phone, so the caller renders and the sound plays after that frame.
 */
export function useMovingBoards({ driver, live, apart, beforeFrame }: Following): MovingBoards {
  const moving = useMemo(() => createStore<ReturnType<MovingBoards["getState"]>>(() => null), [driver]);
  const [, render] = useState({});
  const draw = (nowMs: number, isEarly = false): void => {
    const [before, after] = [moving.getState(), driver?.boardsAt(nowMs)];
    if (!after || (after.front === before?.front && after.back === before.back)) return;
    moving.setState({ ...after, isEarly }, true);
    const differs = (side: keyof BoardPair): boolean => surroundingsOf(before?.[side]) !== surroundingsOf(after[side]);
    const catchUp = (): void => {
      if (live && before?.front && after.front) cuesBetween(before.front, after.front).forEach(playCue);
      if (differs("front") || (apart && differs("back"))) render({});
    };
    const afterFrame = (): unknown => setTimeout(catchUp, AFTER_FRAME_MS);
    if (!before) render({});
    else if (isEarly) requestAnimationFrame(afterFrame);
    else afterFrame();
  };
  const frameMs = useRef(0);
  const onFrame = (nowMs: number): void => {
    frameMs.current = nowMs;
    driver?.catchUp?.(nowMs);
    beforeFrame(nowMs);
    draw(nowMs);
  };
  useFrames(onFrame, driver !== null);
  useLayoutEffect(() => onFrame(performance.now()), [driver]);
  // A key is drawn while its frame is still awaited. The time stays the last frame's, since the next one's may be before now.
  const down = (): boolean => {
    queueMicrotask(() => draw(frameMs.current, true));
    return false;
  };
  useLayoutEffect(() => (live ? listenForKeys({ down }) : undefined));
  return moving;
}
