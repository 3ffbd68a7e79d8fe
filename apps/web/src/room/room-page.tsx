import { otherSeat, type Seat } from "@shadowdrop/engine";
import { freeSeatOf, liveRound, type Request } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Queue } from "../club/queue";
import { Terms } from "../club/terms";
import type { PageProps } from "../page";
import { useWakeLock } from "../play/use-wake-lock";
import { Frame } from "../ui/frame";
import { IconButton } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { Chat } from "./chat";
import { Connection, Spectators } from "./presence";
import { RoomContext } from "./room-context";
import { Scoreboard } from "./scoreboard";
import { isPlaying, Stage } from "./stage";
import { TableClock } from "./table-clock";
import { Tools } from "./tools";
import { useAttention } from "./use-attention";
import { useFreshBuild } from "./use-fresh-build";
import { useKeysForRound } from "./use-keys-for-round";
import { useMoment } from "./use-moment";
import { useSession } from "./use-session";

const RoomDialog = lazy(async () => (await import("../club/room-dialog")).RoomDialog);
const InviteDialog = lazy(async () => (await import("./dialogs")).InviteDialog);
const RenameDialog = lazy(async () => (await import("./dialogs")).RenameDialog);

const NOTICE_MS = 6000;
const INVITE_ICON = "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20a7 6 0 0 1 14 0M19 7v6M16 10h6";
const OPTIONS_ICON = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1";

export function RoomPage({ page }: PageProps<"room">): VNode {
  const live = useSession(page);
  const { session, view, room, started } = live;
  const [dialog, setDialog] = useState<"invite" | "options" | "rename" | null>(null);
  const [swapped, setSwapped] = useState(false);
  const [notice, setNotice] = useState("");
  const [noticing, showNotice] = useMoment(NOTICE_MS);

  const tell = (text: string): void => {
    setNotice(text);
    showNotice();
  };
  const ask = async (request: Request): Promise<boolean> => {
    // Cleared now and not when it is granted, by which time its own events may have told something.
    setNotice("");
    const refusal = await session.request(request);
    if (refusal) tell(refusal.message);
    return !refusal;
  };
  useAttention(session, tell);
  useFreshBuild(view);

  const playing = isPlaying(view);
  const close = (): void => setDialog(null);
  const rename = (): void => setDialog("rename");
  useKeysForRound(playing);
  // A phone that dozes off while its owner waits loses them their turn.
  useWakeLock(view.seat !== null || room.queue.includes(view.guest?.id ?? "") || liveRound(room) !== null);

  // A visitor sees the table from the seat that they would take.
  const natural: Seat = (room.round ? null : freeSeatOf(room)) ?? 0;
  const front = view.seat ?? (swapped && room.round ? otherSeat(natural) : natural);
  const actions = (
    <fieldset class="room-controls" disabled={!started}>
      <h1 class="caption room-code">Room {room.code}</h1>
      <IconButton label="Invite" path={INVITE_ICON} onClick={() => setDialog("invite")} />
      <IconButton label="Room options" path={OPTIONS_ICON} onClick={() => setDialog("options")} />
    </fieldset>
  );
  return (
    <RoomContext.Provider value={{ ...live, ask }}>
      <Frame fill actions={actions} class={playing ? "room playing" : "room"}>
        {/* Until the script runs, a control could only swallow what it was given. */}
        <fieldset class="room-controls" disabled={!started}>
          <div class="room-table">
            <Scoreboard front={front} />
            <TableClock
              view={view}
              onCommand={view.seat === null ? undefined : (command) => ask({ type: "clock", command })}
            />
            <Spectators onSwap={view.seat === null && room.round ? () => setSwapped(!swapped) : undefined} />
            <Connection />
            <div class="room-terms">
              <Terms room={room} />
              <Queue session={session} view={view} onRename={rename} />
            </div>
          </div>
          <Stage front={front} />
          <Chat>
            <Tools onRename={rename} />
          </Chat>
        </fieldset>
        {dialog === "invite" && <InviteDialog onClose={close} />}
        {dialog === "rename" && <RenameDialog onClose={close} />}
        {dialog === "options" && <RoomDialog session={session} view={view} onClose={close} />}
        {noticing && notice && (
          <p class="notice room-notice" role="alert">
            {notice}
          </p>
        )}
      </Frame>
    </RoomContext.Provider>
  );
}
