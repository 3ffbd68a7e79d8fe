import type { RoomView } from "@shadowdrop/client";
import { contestedMatch, liveRound, type Request } from "@shadowdrop/protocol";

function lossByLeaving({ room, guest, seat, control, phase }: RoomView): string | null {
  if (!room) return null;
  if (seat === null) return room.queue.includes(guest?.id ?? "") ? "You would lose your place in the queue." : null;
  const where = control === "elsewhere" ? " in another tab" : "";
  if (liveRound(room) && phase === "playing") return `You would resign the round that you are playing${where}.`;
  if (contestedMatch(room)) return `You would lose the match that you are playing${where}.`;
  if (room.queue.length > 0) return "Your seat would go to the next in the queue.";
  return where ? `You would give up the seat that you have${where}.` : null;
}

/** What a request would destroy besides what its button says, or null if it is easily taken back. */
export function lossBy(request: Request, view: RoomView): string | null {
  switch (request.type) {
    case "leave":
    case "stand":
      return lossByLeaving(view);
    case "freeSeat":
    case "endMatch":
      return view.room && contestedMatch(view.room) ? "The match would end now, and could not be resumed." : null;
    default:
      return null;
  }
}
