import { SEATS } from "@shadowdrop/engine";
import {
  awaitedSeat,
  forfeitDeadline,
  liveRound,
  nextRoundDeadline,
  outgoingSeat,
  playerAt,
  readyDeadline,
} from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useSecondsLeft } from "./use-seconds-left";
import type { SessionProps } from "./use-session";
import { isolated } from "./wording";

/** Who is keeping the queue waiting, and for how much longer they may. */
export function ReadyDeadline(props: SessionProps): VNode | null {
  const { room, seat } = props.view;
  const slow = SEATS.filter((each) => !room?.seats[each]?.ready);
  const own = slow.find((each) => each === seat);
  const deadline = room && outgoingSeat(room) === null ? readyDeadline(room, own) : null;
  const isOvertaken = room && deadline !== null && (nextRoundDeadline(room) ?? deadline) < deadline;
  const seconds = useSecondsLeft(props, isOvertaken ? null : deadline);
  if (!room || seconds === null) return null;
  const others = slow.length > 1 ? "The players have" : `${isolated(playerAt(room, slow[0] ?? 0)?.name)} has`;
  return (
    <p class={own === undefined ? "deadline" : "deadline mine"}>
      {own === undefined ? others : "You have"} <b>{seconds} s</b> to get ready
    </p>
  );
}

/** How much longer a match waits between rounds: for a player who is away, or before it goes on by itself. */
export function MatchDeadline(props: SessionProps): VNode | null {
  const { room } = props.view;
  const nextRound = room && !liveRound(room) ? nextRoundDeadline(room) : null;
  const queueComesFirst = room && nextRound !== null && (readyDeadline(room) ?? nextRound) < nextRound;
  const seconds = useSecondsLeft(props, (room && forfeitDeadline(room)) ?? (queueComesFirst ? null : nextRound));
  if (!room || seconds === null) return null;
  const away = awaitedSeat(room);
  return (
    <p class="deadline mine">
      {away === null ? "The next round starts" : `${isolated(playerAt(room, away)?.name)} forfeits the match`} in{" "}
      <b>{seconds} s</b>
    </p>
  );
}
