import { otherSeat, type Seat } from "@shadowdrop/engine";
import { clockPowerOf, freeSeatOf, liveRound } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Terms } from "../../game/room/terms";
import { useFreshBuild } from "../../game/room/use-fresh-build";
import { type RoomSnapshot, useSession } from "../../game/room/use-session";
import { GameFrame } from "../../game/shell/game-frame";
import { TableClock } from "../../game/table-clock/table-clock";
import { IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { useWakeLock } from "../../ui/use-wake-lock";
import { t } from "../../ui/words";
import { isLooking } from "./access/is-looking";
import { isPlaying } from "./access/is-playing";
import { RoomContext } from "./access/room-context";
import { useCarefulAsk } from "./access/use-careful-ask";
import { useNotice } from "./access/use-notice";
import { usePending } from "./access/use-pending";
import { Alerts } from "./alerts/alerts";
import { Chat } from "./chat/chat";
import { Tools } from "./chat/tools";
import { useKeysForRound } from "./chat/use-keys-for-round";
import { Stage } from "./stage/stage";
import { Connection, Spectators } from "./table/presence";
import { Queue } from "./table/queue";
import { Scoreboard } from "./table/scoreboard";
import { useAttention } from "./use-attention";

const RoomDialog = lazy(async () => (await import("./options/room-dialog")).RoomDialog);
const InviteDialog = lazy(async () => (await import("./dialogs")).InviteDialog);
const RenameDialog = lazy(async () => (await import("./dialogs")).RenameDialog);
const ClockProposal = lazy(async () => (await import("./table/clock-proposal")).ClockProposal);
const MovingOn = lazy(async () => (await import("./quick/moving-on")).MovingOn);

const INVITE_ICON = "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20a7 6 0 0 1 14 0M19 7v6M16 10h6";
const OPTIONS_ICON = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1";

export function RoomPage({ page }: { readonly page: RoomSnapshot }): VNode {
  const live = useSession(page);
  const { session, view, room, started } = live;
  const [dialog, setDialog] = useState<"invite" | "options" | "rename" | null>(null);
  const [swapped, setSwapped] = useState(false);
  const [ask, question] = useCarefulAsk(session);
  const pending = usePending(session);
  const [notice, tell] = useNotice(session);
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
      <h1 class="caption room-code">{t("Room {code}", { code: room.code })}</h1>
      {!room.table && <IconButton label={t("Invite")} path={INVITE_ICON} onClick={() => setDialog("invite")} />}
      <IconButton label={t("Room options")} path={OPTIONS_ICON} onClick={() => setDialog("options")} />
    </fieldset>
  );
  return (
    <RoomContext.Provider value={{ ...live, ask, pending }}>
      <GameFrame fill actions={actions} class={playing ? "room playing" : "room"}>
        {/* Until the script runs, a control could only swallow what it was given. */}
        <fieldset class="room-controls" disabled={!started}>
          <div class="room-table">
            <Scoreboard front={front} />
            <TableClock
              view={view}
              onCommand={
                clockPowerOf(room, view.guest?.id ?? "") === "none"
                  ? undefined
                  : (command) => ask({ type: "clock", command })
              }
            />
            <Spectators onSwap={view.seat === null && room.round ? () => setSwapped(!swapped) : undefined} />
            <Connection />
            <div class="room-terms">
              {room.clock.proposal && <ClockProposal />}
              <Queue onRename={rename} />
              <Terms room={room} />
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
        {question}
        {isLooking(view) && <MovingOn view={view} />}
        {/* Those two dialogs tell of their own requests. */}
        <Alerts notice={dialog === "options" || dialog === "rename" ? "" : notice} />
      </GameFrame>
    </RoomContext.Provider>
  );
}
