import * as must from "@shadowdrop/checks";
import { type Board, type InputKind, otherSeat } from "@shadowdrop/engine";
import { liveRound, type RoomRound } from "@shadowdrop/protocol";
import type { RoomSession } from "./session";

/** A program that plays one round, such as a bot from `@shadowdrop/bot`. */
export interface Player {
  /** The inputs to play now, in order. */
  inputsAt(board: Board, opponent: Board, timeMs: number): readonly InputKind[];
}

const ASK_AGAIN_MS = 1000;

/** Plays the session's seat with a new player for each round. Returns the function that stops it. */
export function autoplay(session: RoomSession, playerFor: (round: RoomRound) => Player): () => void {
  must.beFunction("playerFor", playerFor);
  let current: { readonly id: string; readonly player: Player } | null = null;
  return session.beforeActing((now) => {
    const { room, seat } = session.view;
    const round = room && liveRound(room);
    const boards = session.boardsAt(now);
    if (!round || !boards || seat === null) return;
    if (current?.id !== round.id) current = { id: round.id, player: playerFor(round) };
    const inputs = current.player.inputsAt(boards[seat], boards[otherSeat(seat)], session.roundTimeAt(now) ?? 0);
    for (const kind of inputs) session.input(kind, now);
  });
}

/** Gets ready whenever the session controls a seat between rounds. Returns the function that stops it. */
export function stayReady(session: RoomSession): () => void {
  let asking = false;
  let stopped = false;
  const check = async (): Promise<void> => {
    const { room, seat, control, connection } = session.view;
    if (stopped || asking || !room || seat === null || control !== "here" || connection !== "live") return;
    if (room.seats[seat]?.ready || liveRound(room)) return;
    asking = true;
    if (await session.request({ type: "ready", ready: true })) {
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
    asking = false;
    void check();
  };
  // Not at once: a request advances the session, and its other listeners have yet to hear of this view.
  const unsubscribe = session.subscribe(() => queueMicrotask(check));
  void check();
  return () => {
    stopped = true;
    unsubscribe();
  };
}
