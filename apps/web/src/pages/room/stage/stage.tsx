import type { RoomSession } from "@shadowdrop/client";
import { type Board, otherSeat, type Pair, type Seat } from "@shadowdrop/engine";
import { freeSeatOf, liveRound, playerAt, type RoomState } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardLabels, BoardPair } from "../../../game/board/boards";
import { Countdown } from "../../../game/play/countdown";
import type { Driver } from "../../../game/play/driver";
import { Play } from "../../../game/play/play";
import type { Level } from "../../../game/progress/ladder";
import { lazy } from "../../../ui/lazy";
import { t } from "../../../ui/words";
import { isPlaying } from "../access/is-playing";
import { useRoom } from "../access/room-context";
import { Prompt } from "./prompt";

const WarmUp = lazy(async () => (await import("./warm-up")).WarmUp);
const TablePrompt = lazy(async () => (await import("./table-prompt")).TablePrompt);

function facing(boards: Pair<Board> | null | undefined, front: Seat): BoardPair {
  return { front: boards?.[front] ?? null, back: boards?.[otherSeat(front)] ?? null };
}

function driverOf(session: RoomSession, front: Seat): Driver {
  return {
    boardsAt: (nowMs) => facing(session.boardsAt(nowMs), front),
    input: (kind, atMs) => void session.input(kind, atMs),
    roundMsAt: (nowMs) => session.roundTimeAt(nowMs) ?? -1,
    beforeActing: (flush) => session.beforeActing(flush),
  };
}

function labelsOf(room: RoomState, front: Seat, seated: boolean): BoardLabels {
  if (seated || (!room.round && freeSeatOf(room) !== null))
    return { front: t("Your board"), back: t("Opponent's board") };
  const labelAt = (seat: Seat): string =>
    t("{name}'s board", { name: (room.round?.players[seat] ?? playerAt(room, seat))?.name ?? "" });
  return { front: labelAt(front), back: labelAt(otherSeat(front)) };
}

/** The boards and whatever lies over them, or a practice game in their place. */
export function Stage({ front }: { readonly front: Seat }): VNode {
  const { session, view, room, started } = useRoom();
  const round = liveRound(room);
  const moving = started && round !== null;
  const driver = useMemo(() => (moving ? driverOf(session, front) : null), [session, front, moving]);

  const [practising, setPractising] = useState<Level | boolean>(false);
  const mayPractise = round === null && view.seat !== null && view.connection !== "closed";
  useLayoutEffect(() => setPractising(false), [mayPractise]);

  // A page that is shut out is told so as in any room.
  const Card = room.table && view.connection !== "closed" && view.control !== "elsewhere" ? TablePrompt : Prompt;
  return (
    <div class="stage" data-round={moving}>
      {practising && mayPractise ? (
        <WarmUp bot={practising === true ? null : practising} onClose={() => setPractising(false)} />
      ) : (
        <Play
          driver={driver}
          still={facing(room.round?.play.boards, front)}
          live={isPlaying(view)}
          labels={labelsOf(room, front, view.seat !== null)}
        >
          {driver && <Countdown key={round?.id} driver={driver} />}
          <Card front={front} onPractise={() => setPractising(true)} onPlayBot={setPractising} />
        </Play>
      )}
    </div>
  );
}
