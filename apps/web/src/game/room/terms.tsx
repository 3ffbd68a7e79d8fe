import { formatCountdown } from "@shadowdrop/clock";
import { goalOf, matchLengthOf, playerAt, type RoomState } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { isolated } from "./wording";

/** Whatever sets a room apart from a plain one. */
function termsOf(room: RoomState): string[] {
  const { rated, timed, winnerStays, attack, arrival, overflow, handicap } = room.settings;
  const goal = goalOf(room.settings);
  const order = room.table?.order;
  return [
    order && `${isolated(order.tournament.name)} · Stage ${order.stage} · Table ${order.number}`,
    rated && "Rated",
    goal && `First to ${goal}`,
    timed &&
      (room.clock.calledAt === null
        ? `Timed match, ${formatCountdown(matchLengthOf(room))}`
        : "Timed match: time is up"),
    winnerStays && "Winner stays",
    attack === "bonus" && "Bonus attacks",
    arrival === "queued" && "Queued arrival",
    overflow === "trim" && "Overflow trimmed",
    ...([0, 1] as const).map((seat) => {
      const rows = handicap[seat];
      return rows && `${rows} grey row${rows > 1 ? "s" : ""} for ${playerAt(room, seat)?.name ?? `seat ${seat + 1}`}`;
    }),
    room.settings.public && "Public",
  ].filter((term) => typeof term === "string");
}

export function Terms({ room }: { readonly room: RoomState }): VNode | null {
  const terms = termsOf(room).join(" · ");
  return terms ? <p class="terms">{terms}</p> : null;
}
