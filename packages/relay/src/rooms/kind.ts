import { decodeEntries, type Entry, encodeEntry, liveRound, type RoomState, reduceRoom } from "@shadowdrop/protocol";
import type { LogKind } from "../logs/kind";
import type { Ledger } from "../logs/ledger";

export type RoomLedger = Ledger<RoomState, Entry>;

export const ROOM: LogKind<RoomState, Entry> = {
  name: "room",
  keyPrefix: "",
  upgrades: [],
  unknown: "unknownRoom",
  reduce: reduceRoom,
  encodeEntry,
  decodeEntries,
  // A round's replay is made from its entries.
  isAtRest: (room) => liveRound(room) === null,
};
