import { otherSeat, type Seat } from "@shadowdrop/engine";
import { liveRound, playerAt, type RoomState } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { PlayerLink } from "../../../game/players/player-link";
import { roundCaption } from "../../../game/room/wording";
import { lazy } from "../../../ui/lazy";
import { t } from "../../../ui/words";
import { isPlaying } from "../access/is-playing";
import { useRoom } from "../access/room-context";

const SeatRating = lazy(async () => (await import("../../../game/players/room-ratings")).SeatRating);

function stateOf(room: RoomState, seat: Seat): "away" | "ready" | null {
  const player = playerAt(room, seat);
  if (!player) return null;
  if (player.absentSince !== null) return "away";
  return room.seats[seat]?.ready && !liveRound(room) ? "ready" : null;
}

function Player({ seat, side }: { readonly seat: Seat; readonly side: "own" | "other" }): VNode {
  const { room, view } = useRoom();
  const player = playerAt(room, seat);
  const state = stateOf(room, seat);
  // The score of a match stays up after a player has gone, and so does their name.
  const name = (player ?? room.match?.players[seat])?.name;
  const roles = [
    seat === view.seat && t("role|you"),
    player?.id === room.host && t("role|host"),
    !player && name && t("gone|left"),
  ];
  const role = roles.filter(Boolean).join(" · ");
  const isRated = player && room.settings.rated;
  return (
    <div class={`player ${side}`}>
      {/* No link for a stray finger to land on in mid-round. */}
      <PlayerLink
        class={player ? "player-name" : "player-name muted"}
        id={isPlaying(view) ? null : player?.id}
        name={name ?? t("vacant|Free seat")}
        inRoom
      />
      {(isRated || role || state) && (
        <span class="player-state">
          {isRated && <SeatRating key={player.id} id={player.id} round={room.round} />}{" "}
          <span class="player-role">{role}</span>{" "}
          {state && <b class={state}>{state === "away" ? t("state|away") : t("state|ready")}</b>}
        </span>
      )}
      <span class="player-wins">
        <span data-wins={seat} translate={false}>
          {room.match?.wins[seat] ?? 0}
        </span>
        <span class="visually-hidden"> {t("after a number|rounds won")}</span>
      </span>
    </div>
  );
}

/** The round and the running score, with the player whose board is in front first. */
export function Scoreboard({ front }: { readonly front: Seat }): VNode {
  const { room } = useRoom();
  return (
    <section class="scoreboard" aria-label={t("Match")}>
      <p class="caption">{roundCaption(room)}</p>
      <Player seat={front} side="own" />
      <Player seat={otherSeat(front)} side="other" />
    </section>
  );
}
