import { SEATS } from "@shadowdrop/engine";
import type { RoomSummary } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { Well } from "../../game/board/well";
import { useUrls } from "../../game/site/site";
import { usePublicRooms } from "./use-public-rooms";

function RoomCard({ code, names, wins, spectators, playing, boards, rated }: RoomSummary): VNode {
  const hasSeat = names.includes(null);
  return (
    <a class={hasSeat ? "lobby-room open" : "lobby-room"} href={useUrls().room(code)}>
      <div aria-hidden="true">
        <Well board={boards?.[0] ?? null} label="Seat 1" shadow={boards?.[1]} shadowLabel="Seat 2" />
      </div>
      <div>
        <p class="caption">{playing ? "In play" : hasSeat ? "Waiting" : "Between rounds"}</p>
        {SEATS.map((seat) => (
          <p key={seat} class="lobby-player">
            {names[seat] === null ? <span class="muted">Free seat</span> : <bdi>{names[seat]}</bdi>}
            {!hasSeat && <b>{wins[seat]}</b>}
          </p>
        ))}
        <p class="lobby-way">
          <b>{hasSeat ? "Play" : "Watch"}</b>
          {rated && <span class="rated-tag">Rated</span>}
          {spectators > 0 && <span class="muted">{spectators} watching</span>}
        </p>
      </div>
    </a>
  );
}

export function Lobby(): VNode {
  const { rooms, problem } = usePublicRooms();
  return (
    <section class="home-section lobby" aria-labelledby="lobby-title">
      <h2 id="lobby-title">Public rooms</h2>
      {problem && <p class="problem">{problem}</p>}
      {rooms?.length ? (
        <ul>
          {rooms.map((room) => (
            <li key={room.code}>
              <RoomCard {...room} />
            </li>
          ))}
        </ul>
      ) : (
        <div class="empty-note">
          <b>{rooms ? "Nobody is playing in public just now" : "Looking for rooms…"}</b>
          {rooms && <p class="muted">A quick match opens a room here, and you can practise until someone sits down.</p>}
        </div>
      )}
    </section>
  );
}
