import type { RoomView } from "@shadowdrop/client";
import { contestedMatch, liveRound, type Request } from "@shadowdrop/protocol";
import { t } from "../../../ui/words";

function lossByLeaving({ room, guest, seat, control, phase }: RoomView): string | null {
  if (!room) return null;
  if (seat === null) return room.queue.includes(guest?.id ?? "") ? t("You would lose your place in the queue.") : null;
  const where = { where: control };
  if (liveRound(room) && phase === "playing")
    return t(
      "You would resign the round that you are playing{where, select, elsewhere { in another tab} other {}}.",
      where,
    );
  if (contestedMatch(room))
    return t(
      "You would lose the match that you are playing{where, select, elsewhere { in another tab} other {}}.",
      where,
    );
  if (room.queue.length > 0) return t("Your seat would go to the next in the queue.");
  return control === "elsewhere" ? t("You would give up the seat that you have in another tab.") : null;
}

/** What a request would destroy besides what its button says, or null if it is easily taken back. */
export function lossBy(request: Request, view: RoomView): string | null {
  switch (request.type) {
    case "leave":
    case "stand":
      return lossByLeaving(view);
    case "freeSeat":
    case "endMatch":
      return view.room && contestedMatch(view.room) ? t("The match would end now, and could not be resumed.") : null;
    default:
      return null;
  }
}
