import type { InputKind } from "@shadowdrop/engine";
import type { BoardPair } from "../board/boards";

/** A game as `Play` sees it. Every time is on the timeline of `performance.now()`. */
export interface Driver {
  /** Asked once a frame. Returning the same boards as last time saves the redraw. */
  boardsAt(nowMs: number): BoardPair;
  input(kind: InputKind, atMs: number): void;
  /** Round time, negative during the countdown. No input is given before 0. */
  roundMsAt(nowMs: number): number;
  /**
   * For a driver that also acts by itself: it calls `flush` first, so that key repeats due by then keep their place.
   * Returns a function that unsubscribes.
   */
  beforeActing?(flush: (untilMs: number) => void): () => void;
  /** For a driver that two players share: called first in each frame, so that neither's repeats go before the other's. */
  catchUp?(nowMs: number): void;
}
