import { outgoingSeat, playerAt, readyDeadline } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFrames } from "../../ui/use-frames";
import type { SessionProps } from "./use-session";

/** Who is keeping the queue waiting, and for how much longer they may. */
export function ReadyDeadline({ session, view: { room, seat } }: SessionProps): VNode | null {
  const deadline = room && outgoingSeat(room) === null ? readyDeadline(room) : null;
  const [seconds, setSeconds] = useState<number | null>(null);
  useFrames((now) => setSeconds(Math.ceil(((deadline ?? 0) - session.relayTimeAt(now)) / 1000)), deadline !== null);
  if (!room || deadline === null || seconds === null) return null;
  const slow = ([0, 1] as const).filter((each) => !room.seats[each]?.ready);
  const isMine = seat !== null && slow.includes(seat);
  const who = isMine ? "You have" : slow.length > 1 ? "The players have" : `${playerAt(room, slow[0] ?? 0)?.name} has`;
  return (
    <p class={isMine ? "deadline mine" : "deadline"}>
      {who} <b>{Math.max(0, seconds)} s</b> to get ready
    </p>
  );
}
