import { otherSeat, SEATS, type Seat } from "@shadowdrop/engine";
import { isPaused, playerAt, type RoomState, type Table, type TableWait } from "@shadowdrop/protocol";
import { isolated, type Verdict } from "../../../game/room/wording";

function nameAt(room: RoomState, seat: Seat): string {
  return isolated(playerAt(room, seat)?.name);
}

/** How a table that is over ended, as the guest in `own` should read it. */
export function outcomeOf(room: RoomState, { result }: Table, own: Seat | null): Verdict {
  if (!result) return { headline: "Table closed", won: null, details: ["The organiser has closed this table."] };
  const { winner, score, absent } = result;
  const figures = `${Math.max(...score)}–${Math.min(...score)}`;
  if (winner === null) return { headline: "Match drawn", won: null, details: [`It ended ${figures}.`] };
  if (winner === "neither") {
    const why = absent[0] ? "Neither player came." : "The match was not played out.";
    return { headline: "No winner", won: null, details: [why] };
  }
  const who = (seat: Seat): string => (seat === own ? "You" : nameAt(room, seat));
  const loser = otherSeat(winner);
  const ending = room.match?.result;
  let why = `It ended ${figures}${ending?.reason === "time" ? " on time" : ""}.`;
  if (!ending || ending.cause === "forfeit")
    why = `${who(loser)} ${absent[loser] ? "did not come in time" : "stayed away too long"}, so it counts as ${figures}.`;
  return { headline: `${who(winner)} won the match`, won: own === null ? null : winner === own, details: [why] };
}

/** What will happen by itself, in words that "in 30 s" can follow, and when. */
export function comingNext(room: RoomState, { forfeitsAt, nextRoundAt }: TableWait): readonly [string, number] | null {
  const [first, second] = SEATS.filter((seat) => forfeitsAt[seat] !== null);
  if (first === undefined) return nextRoundAt === null ? null : ["The round starts by itself", nextRoundAt];
  const at = Math.max(...forfeitsAt.map(Number));
  return [second === undefined ? `${nameAt(room, first)} forfeits` : "Both are away. The table closes", at];
}

/** What the clock means for this match, or null if it has none. */
export function clockNote({ clock }: RoomState, { order }: Table): string | null {
  if (!order.clock) return null;
  if (isPaused(order)) return "The organiser has paused the clock. Nobody forfeits meanwhile.";
  if (clock.calledAt !== null)
    return `Time is up. One more round is played${order.mayDraw ? "" : ", until someone leads"}.`;
  return `At zero the round is finished and the leader wins. A level match ${order.mayDraw ? "is drawn" : "plays on"}.`;
}

/** Whom the next round is waiting for, as the guest in `own` should read it. */
export function whoIsAwaited(room: RoomState, { came }: Table, own: Seat | null): string {
  const stateOf = (seat: Seat): string => {
    if (!came[seat]) return "has not come yet";
    if (playerAt(room, seat)?.absentSince !== null) return "is away";
    return room.seats[seat]?.ready ? "is ready" : "is not ready yet";
  };
  return SEATS.flatMap((seat) => (seat === own ? [] : `${nameAt(room, seat)} ${stateOf(seat)}.`)).join(" ");
}
