import { applyCommand, endsAt, relayTime } from "@shadowdrop/clock";
import type { LoggedEvent, RoomEvent } from "../entry";
import type { Deciders } from "../request";
import type { RoomState } from "../state";
import { asPlayer } from "./seats";

export function reduceClock(room: RoomState, event: LoggedEvent): RoomState {
  const { countdown } = room.clock;
  const revision = room.position;
  if (event.type === "clockChanged") {
    const changed = applyCommand(countdown, event.command, relayTime(event.at));
    return { ...room, clock: { countdown: changed, revision, calledAt: null } };
  }
  if (event.type === "timeCalled") {
    const at = endsAt(countdown) ?? relayTime(event.at);
    return { ...room, clock: { countdown: { remainingMs: 0, running: false, at }, revision, calledAt: at } };
  }
  return room;
}

export const clockDeciders: Deciders<"clock"> = {
  clock: (asking, { command }) =>
    asPlayer(asking, () => {
      const { countdown } = asking.room.clock;
      const unchanged = applyCommand(countdown, command, relayTime(asking.now)) === countdown;
      return unchanged ? [] : [{ type: "clockChanged", member: asking.member, command }];
    }),
};

export function dueForClock(room: RoomState, now: number): RoomEvent | null {
  const end = endsAt(room.clock.countdown);
  return end !== null && now >= end ? { type: "timeCalled" } : null;
}
