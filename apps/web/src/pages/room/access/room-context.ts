import type { Request } from "@shadowdrop/protocol";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LiveRoom } from "../../../game/room/use-session";
import type { Ask } from "./use-careful-ask";

interface RoomAccess extends LiveRoom {
  /** The page shows a wait or a refusal. */
  readonly ask: Ask;
  /** Requests that are being kept waiting. */
  readonly pending: readonly Request[];
}

export const RoomContext = createContext<RoomAccess | null>(null);

export function useRoom(): RoomAccess {
  return useContext(RoomContext) as RoomAccess;
}
