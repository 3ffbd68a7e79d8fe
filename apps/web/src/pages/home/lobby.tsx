import { SEATS } from "@shadowdrop/engine";
import type { RoomSummary } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { Well } from "../../game/board/well";
import { useUrls } from "../../game/site/site";
import { t } from "../../ui/words";
import type { PublicRooms } from "./use-public-rooms";

function RoomCard({ code, names, wins, spectators, playing, boards, rated }: RoomSummary): VNode {
  const hasSeat = names.includes(null);
  return (
    <a class={hasSeat ? "lobby-room open" : "lobby-room"} href={useUrls().room(code)}>
      <div aria-hidden="true">
        <Well
          board={boards?.[0] ?? null}
          label={t("Seat {seat}", { seat: 1 })}
          shadow={boards?.[1]}
          shadowLabel={t("Seat {seat}", { seat: 2 })}
        />
      </div>
      <div>
        <p class="caption">{playing ? t("In play") : hasSeat ? t("Waiting") : t("Between rounds")}</p>
        {SEATS.map((seat) => (
          <p key={seat} class="lobby-player">
            {names[seat] === null ? <span class="muted">{t("vacant|Free seat")}</span> : <bdi>{names[seat]}</bdi>}
            {!hasSeat && <b>{wins[seat]}</b>}
          </p>
        ))}
        <p class="lobby-way">
          <b>{hasSeat ? t("Play") : t("Watch")}</b>
          {rated && <span class="rated-tag">{t("Rated")}</span>}
          {spectators > 0 && <span class="muted">{t("{count} watching", { count: spectators })}</span>}
        </p>
      </div>
    </a>
  );
}

export function Lobby({ rooms, problem }: PublicRooms): VNode {
  return (
    <section class="home-section lobby" aria-labelledby="lobby-title">
      <h2 id="lobby-title">{t("Public rooms")}</h2>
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
          <b>{rooms ? t("Nobody is playing in public just now") : t("Looking for rooms…")}</b>
          {rooms && (
            <p class="muted">{t("A quick match opens a room here, and you can practise until someone sits down.")}</p>
          )}
        </div>
      )}
    </section>
  );
}
