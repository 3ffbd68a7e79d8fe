import { formatCountdown } from "@shadowdrop/clock";
import { goalOf, matchLengthOf, type RoomState } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { t } from "../../ui/words";
import { isolated, seatName } from "./wording";

/** Whatever sets a room apart from a plain one. */
function termsOf(room: RoomState): string[] {
  const { rated, timed, winnerStays, attack, arrival, overflow, handicap } = room.settings;
  const goal = goalOf(room.settings);
  const order = room.table?.order;
  return [
    order &&
      t("{tournament} · Stage {stage} · Table {table}", {
        tournament: isolated(order.tournament.name),
        stage: order.stage,
        table: order.number,
      }),
    rated && t("Rated"),
    goal && t("First to {goal}", { goal }),
    timed &&
      (room.clock.calledAt === null
        ? t("Timed match, {time}", { time: formatCountdown(matchLengthOf(room)) })
        : t("Timed match: time is up")),
    winnerStays && t("Winner stays"),
    attack === "bonus" && t("Bonus attacks"),
    arrival === "queued" && t("Queued arrival"),
    overflow === "trim" && t("Overflow trimmed"),
    ...([0, 1] as const).map((seat) => {
      const rows = handicap[seat];
      return (
        rows &&
        t("{rows, plural, one {# grey row} other {# grey rows}} for {name}", { rows, name: seatName(room, seat) })
      );
    }),
    room.settings.public && t("Public"),
  ].filter((term) => typeof term === "string");
}

export function Terms({ room }: { readonly room: RoomState }): VNode | null {
  const terms = termsOf(room).join(" · ");
  return terms ? <p class="terms">{terms}</p> : null;
}
