import { reduceBatch } from "./batch";
import type { Entry } from "./entry";
import { rebuiltRoom, rebuiltRound } from "./rebuilt";
import type { RoomState } from "./state";
import { reduceGameLog } from "./subjects/game-log";
import { reduceHost } from "./subjects/host";
import { reduceMatch } from "./subjects/match";
import { reduceMembers } from "./subjects/members";
import { reduceQueue } from "./subjects/queue";
import { reduceReceipts } from "./subjects/receipts";
import { reduceRound } from "./subjects/round";
import { reduceSeats } from "./subjects/seats";
import { reduceSettings } from "./subjects/settings";
import { reduceStandings } from "./subjects/standings";
import { reduceTable } from "./subjects/table";
import { reduceClock } from "./subjects/table-clock";
import { reduceWait } from "./subjects/wait";

// Each subject changes only its own fields. One that reads another's comes before it, and so sees them unchanged.
const SUBJECTS = [
  reduceGameLog,
  reduceWait,
  reduceTable,
  reduceStandings,
  reduceQueue,
  reduceSeats,
  reduceRound,
  reduceMatch,
  reduceClock,
  reduceSettings,
  reduceHost,
  reduceMembers,
  reduceReceipts,
];

/** The room reducer: the room after the next entry of its log. Throws if a batch breaks the rules, as no logged one does. */
export function reduceRoom(room: RoomState, entry: Entry): RoomState {
  if (entry.type !== "batch") {
    const position = room.position + 1;
    const next = SUBJECTS.reduce((each, reduce) => reduce(each, entry), rebuiltRoom(room, position, room.round));
    const { round } = next;
    return rebuiltRoom(next, position, round && round !== room.round ? rebuiltRound(round, round.play) : round);
  }
  const next = reduceBatch(room, entry);
  if ("position" in next) return next;
  throw new Error(`Entry ${room.position + 1} of room ${room.code} is not legal. ${next.message}`);
}
