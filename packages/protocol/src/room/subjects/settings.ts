import { rulesOf, SEATS } from "@shadowdrop/engine";
import type { LoggedEvent, RoomEvent } from "../entry";
import { hasSeatedBot, isOpenEnded, liveMatch, liveRound } from "../queries";
import type { Deciders } from "../request";
import type { RoomSettings, RoomState } from "../state";
import { endMatch } from "./match";
import { byTheRoom } from "./table-clock";

/** Whether anything but the room's listing differs. */
export function changesPlay(before: RoomSettings, after: RoomSettings): boolean {
  const keys = Object.keys({ ...before, ...after }) as (keyof RoomSettings)[];
  return keys.some((key) => key !== "public" && String(before[key] ?? false) !== String(after[key] ?? false));
}

export function reduceSettings(room: RoomState, event: LoggedEvent): RoomState {
  return event.type === "configured" ? { ...room, settings: event.settings } : room;
}

export const settingsDeciders: Deciders<"configure"> = {
  configure: ({ room, member }, request) => {
    if (room.host !== member) return "notHost";
    const { attack, ...asked } = { ...room.settings, ...request.settings };
    const settings = { ...asked, ...rulesOf({ ...asked, attack }) };
    const configured: RoomEvent = { type: "configured", settings };
    if (!changesPlay(room.settings, settings)) return settings.public === room.settings.public ? [] : [configured];
    if (liveRound(room)) return "roundInProgress";
    // An open-ended match has no end to wait for, so new terms close it. What is at stake changes only once it has ended.
    const changesStakes = !room.settings.rated !== !settings.rated;
    if (liveMatch(room) && (changesStakes || !isOpenEnded(room.settings))) return "matchInProgress";
    if (settings.rated && (hasSeatedBot(room) || settings.handicap.some((rows) => rows > 0))) return "notWhenRated";
    // A client of the first release does not see that a first length changes the terms.
    const unready = room.settings.lengthMs === settings.lengthMs ? [] : SEATS.filter((seat) => room.seats[seat]?.ready);
    const { timed, lengthMs } = settings;
    return [
      ...endMatch(room),
      ...unready.map((seat): RoomEvent => ({ type: "readied", seat, ready: false })),
      configured,
      ...(timed && lengthMs !== undefined ? [byTheRoom({ type: "set", ms: lengthMs })] : []),
    ];
  },
};
