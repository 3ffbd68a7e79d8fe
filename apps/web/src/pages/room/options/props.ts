import type { RoomSession } from "@shadowdrop/client";
import type { RoomState } from "@shadowdrop/protocol";

export interface PanelProps {
  readonly session: RoomSession;
  readonly room: RoomState;
  /** The id of the guest who is looking. */
  readonly me: string | undefined;
  readonly onClose: () => void;
}
