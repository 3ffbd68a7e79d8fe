import type { Seat } from "@shadowdrop/engine";
import { LIMITS, type RoomRound } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFrames } from "../../../ui/use-frames";
import { rich, t } from "../../../ui/words";
import { useRoom } from "../access/room-context";

/** What a cut-off player has left, going by their last action that the relay is known to have. Null if not late. */
export function secondsToForfeit({ play, lateness }: RoomRound, seat: Seat, roundMs: number): number | null {
  const { timeMs, toppedOutAt } = play.boards[seat];
  const lateMs = roundMs - Math.max(0, timeMs) - LIMITS.silenceMs;
  if (toppedOutAt !== null || lateMs <= 0) return null;
  return Math.max(0, Math.ceil((LIMITS.latenessMs - lateness[seat].spentMs - lateMs) / 1000));
}

/** The relay's own count cannot reach a player who is offline, so their screen keeps one. */
export function OfflineForfeit({ round, seat }: { readonly round: RoomRound; readonly seat: Seat }): VNode | null {
  const { session } = useRoom();
  const [seconds, setSeconds] = useState<number | null>(null);
  useFrames((nowMs) => setSeconds(secondsToForfeit(round, seat, session.roundTimeAt(nowMs) ?? 0)));
  if (seconds === null) return null;
  return (
    <p class="late">
      {rich("You are late{countdown}, unless the server is down", {
        countdown: <span aria-live="off">{t(": forfeit in {seconds} s", { seconds })}</span>,
      })}
    </p>
  );
}
