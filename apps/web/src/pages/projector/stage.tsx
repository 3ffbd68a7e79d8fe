import { SEATS, type Seat } from "@shadowdrop/engine";
import { liveRound, playerAt, type RoomState } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { Boards } from "../../game/board/boards";
import { RatingChanges, SeatRating } from "../../game/players/room-ratings";
import type { LiveRoom } from "../../game/room/use-session";
import { useWatchedBoards } from "../../game/room/use-watched-boards";
import { outcomeOf } from "../../game/summary/outcomes";
import { t } from "../../ui/words";

/** What a seat's player is doing, where their board does not show it. */
function noteOn(room: RoomState, seat: Seat): string {
  const player = playerAt(room, seat);
  if (!player) return "";
  if (player.absentSince !== null) return t("Away");
  if (room.round && !room.round.result) return room.round.lateness[seat].late ? t("Late") : "";
  return room.seats[seat]?.ready ? t("state|Ready") : t("Not ready");
}

function Verdict({ room: { round, match } }: { readonly room: RoomState }): VNode | null {
  const decided = match?.result ? match : round?.result ? round : null;
  return (
    decided && (
      <div class="projector-verdict">
        <span class="caption">
          {decided === match ? t("Match") : t("Round {number}", { number: match?.rounds ?? 1 })}
        </span>{" "}
        {outcomeOf(decided)}
        {round && <RatingChanges round={round} front={0} />}
      </div>
    )
  );
}

/** Both boards under their players' names, with the score between. It alone renders each frame. */
export function Stage({ session, view, room }: LiveRoom): VNode {
  const { boards, count } = useWatchedBoards({ session, view });
  return (
    <div class="projector-stage" data-round={liveRound(room) !== null}>
      {SEATS.map((seat) => {
        const { id, name } = playerAt(room, seat) ?? {};
        return (
          <section key={seat} class="projector-seat" aria-label={t("Seat {seat}", { seat: seat + 1 })}>
            <h2 class={name ? undefined : "muted"}>
              <bdi>{name ?? t("vacant|Free seat")}</bdi>
            </h2>
            <p class={room.seats[seat]?.ready ? "caption ready" : "caption"}>
              {id && room.settings.rated && <SeatRating key={id} id={id} round={room.round} />}
              {noteOn(room, seat)}
            </p>
            <Boards
              front={boards?.[seat] ?? null}
              back={null}
              labels={{ front: t("Board in seat {seat}", { seat: seat + 1 }) }}
            />
          </section>
        );
      })}
      <p class="projector-score">
        <span class="visually-hidden">{t("Score")} </span>
        {(room.match?.wins ?? [0, 0]).join("–")}
      </p>
      {room.settings.rated && <p class="rated-tag">{t("Rated")}</p>}
      <div class="projector-overlay" role="status">
        {count !== null && (
          <b key={count} class="countdown">
            {count}
          </b>
        )}
        <Verdict room={room} />
      </div>
    </div>
  );
}
