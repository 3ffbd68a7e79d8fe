import { otherSeat, SEATS, type Seat } from "@shadowdrop/engine";
import { isPaused, playerAt, type RoomState, type Table, type TableWait } from "@shadowdrop/protocol";
import type { ComponentChild } from "preact";
import { isolated, type Verdict } from "../../../game/room/wording";
import { rich, t } from "../../../ui/words";

/** A sentence about a wait, given how long is left. */
type Countdown = (time: ComponentChild) => ComponentChild[];

function nameAt(room: RoomState, seat: Seat): string {
  return isolated(playerAt(room, seat)?.name);
}

/** How a table that is over ended, as the guest in `own` should read it. */
export function outcomeOf(room: RoomState, { result }: Table, own: Seat | null): Verdict {
  if (!result) return { headline: t("Table closed"), won: null, details: [t("The organiser has closed this table.")] };
  const { winner, score, absent } = result;
  const figures = `${Math.max(...score)}–${Math.min(...score)}`;
  if (winner === null)
    return { headline: t("Match drawn"), won: null, details: [t("It ended {score}.", { score: figures })] };
  if (winner === "neither") {
    const why = absent[0] ? t("Neither player came.") : t("The match was not played out.");
    return { headline: t("No winner"), won: null, details: [why] };
  }
  const about = (seat: Seat): Record<string, string> => ({
    who: seat === own ? "you" : "other",
    name: nameAt(room, seat),
    score: figures,
  });
  const loser = otherSeat(winner);
  const ending = room.match?.result;
  let why =
    ending?.reason === "time"
      ? t("It ended {score} on time.", { score: figures })
      : t("It ended {score}.", { score: figures });
  if (!ending || ending.cause === "forfeit")
    why = absent[loser]
      ? t("{who, select, you {You} other {{name}}} did not come in time, so it counts as {score}.", about(loser))
      : t("{who, select, you {You} other {{name}}} stayed away too long, so it counts as {score}.", about(loser));
  return {
    headline: t("{who, select, you {You} other {{name}}} won the match", about(winner)),
    won: own === null ? null : winner === own,
    details: [why],
  };
}

/** What will happen by itself, in words that "in 30 s" can follow, and when. */
export function comingNext(
  room: RoomState,
  { forfeitsAt, nextRoundAt }: TableWait,
): readonly [Countdown, number] | null {
  const [first, second] = SEATS.filter((seat) => forfeitsAt[seat] !== null);
  if (first === undefined)
    return nextRoundAt === null
      ? null
      : [(time) => rich("The round starts by itself in {time}", { time }), nextRoundAt];
  const at = Math.max(...forfeitsAt.map(Number));
  if (second !== undefined) return [(time) => rich("Both are away. The table closes in {time}", { time }), at];
  return [(time) => rich("{name} forfeits in {time}", { name: nameAt(room, first), time }), at];
}

/** What the clock means for this match, or null if it has none. */
export function clockNote({ clock }: RoomState, { order }: Table): string | null {
  if (!order.clock) return null;
  if (isPaused(order)) return t("The organiser has paused the clock. Nobody forfeits meanwhile.");
  if (clock.calledAt !== null)
    return order.mayDraw
      ? t("Time is up. One more round is played.")
      : t("Time is up. One more round is played, until someone leads.");
  return order.mayDraw
    ? t("At zero the round is finished and the leader wins. A level match is drawn.")
    : t("At zero the round is finished and the leader wins. A level match plays on.");
}

/** Whom the next round is waiting for, as the guest in `own` should read it. */
export function whoIsAwaited(room: RoomState, { came }: Table, own: Seat | null): string {
  const stateOf = (seat: Seat): string => {
    const name = nameAt(room, seat);
    if (!came[seat]) return t("{name} has not come yet.", { name });
    if (playerAt(room, seat)?.absentSince !== null) return t("{name} is away.", { name });
    return room.seats[seat]?.ready ? t("{name} is ready.", { name }) : t("{name} is not ready yet.", { name });
  };
  return SEATS.flatMap((seat) => (seat === own ? [] : stateOf(seat))).join(" ");
}
