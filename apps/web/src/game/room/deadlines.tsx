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
import { rich, t } from "../../ui/words";
import { useSecondsLeft } from "./use-seconds-left";
import type { SessionProps } from "./use-session";
import { isolated } from "./wording";

function secondsOf(seconds: number): VNode {
  return <b>{t("{seconds} s", { seconds })}</b>;
}

/** Who is keeping the queue waiting, and for how much longer they may. */
export function ReadyDeadline(props: SessionProps): VNode | null {
  const { room, seat } = props.view;
  const slow = SEATS.filter((each) => !room?.seats[each]?.ready);
  const own = slow.find((each) => each === seat);
  const deadline = room && outgoingSeat(room) === null ? readyDeadline(room, own) : null;
  const isOvertaken = room && deadline !== null && (nextRoundDeadline(room) ?? deadline) < deadline;
  const seconds = useSecondsLeft(props, isOvertaken ? null : deadline);
  if (!room || seconds === null) return null;
  const time = secondsOf(seconds);
  const name = isolated(playerAt(room, slow[0] ?? 0)?.name);
  return (
    <p class={own === undefined ? "deadline" : "deadline mine"}>
      {own !== undefined
        ? rich("You have {time} to get ready", { time })
        : slow.length > 1
          ? rich("The players have {time} to get ready", { time })
          : rich("{name} has {time} to get ready", { name, time })}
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
  const time = secondsOf(seconds);
  return (
    <p class="deadline mine">
      {away === null
        ? rich("The next round starts in {time}", { time })
        : rich("{name} forfeits the match in {time}", { name: isolated(playerAt(room, away)?.name), time })}
    </p>
  );
}
