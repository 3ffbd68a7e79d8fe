import type { Request } from "@shadowdrop/protocol";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LiveRoom } from "../../../game/room/use-session";

interface RoomAccess extends LiveRoom {
  /** Resolves to whether the relay granted the request. The page shows a refusal. */
  ask(request: Request): Promise<boolean>;
}

export const RoomContext = createContext<RoomAccess | null>(null);

export function useRoom(): RoomAccess {
  return useContext(RoomContext) as RoomAccess;
}
