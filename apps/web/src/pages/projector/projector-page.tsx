import { memberOf, type RoomState } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { QrCode } from "../../game/qr-code/qr-code";
import { refusalText } from "../../game/refusals/refusal-text";
import { MatchDeadline, ReadyDeadline } from "../../game/room/deadlines";
import { Standings } from "../../game/room/standings";
import { Terms } from "../../game/room/terms";
import { useFreshBuild } from "../../game/room/use-fresh-build";
import { type RoomSnapshot, useSession } from "../../game/room/use-session";
import { isolated } from "../../game/room/wording";
import { Wordmark } from "../../game/shell/wordmark";
import { useSite, useUrls } from "../../game/site/site";
import { TableClock } from "../../game/table-clock/table-clock";
import { useWakeLock } from "../../ui/use-wake-lock";
import { t } from "../../ui/words";
import { Stage } from "./stage";

const STANDINGS_SHOWN = 12;
const QUEUE_SHOWN = 4;

function UpNext({ room }: { readonly room: RoomState }): VNode {
  const [next, ...later] = room.queue.map((id) => memberOf(room, id)?.name);
  const more = room.queue.length - QUEUE_SHOWN;
  const names = later
    .slice(0, QUEUE_SHOWN - 1)
    .map(isolated)
    .join(", ");
  return (
    <section class="projector-next" aria-label={t("Up next")}>
      <h2 class="caption">{t("Up next")}</h2>
      <p class={next ? undefined : "muted"}>{next ? <bdi>{next}</bdi> : t("You?")}</p>
      {later.length > 0 && (
        <small class="muted">
          {more > 0 ? t("then {names} and {more} more", { names, more }) : t("then {names}", { names })}
        </small>
      )}
    </section>
  );
}

function Invitation({ code, isTable }: { readonly code: string; readonly isTable: boolean }): VNode {
  const { origin, lanOrigin } = useSite();
  const urls = useUrls();
  const server = lanOrigin ?? origin;
  return (
    <section class="projector-invitation" aria-label={t("Invitation")}>
      <QrCode text={server + urls.room(code)} />
      <p>
        <span class="caption">{isTable ? t("Scan to follow") : t("Scan to play")}</span>
        <b>{code}</b>
        <small>{(server + urls.home).replace(/^https?:\/\/|\/$/g, "")}</small>
      </p>
    </section>
  );
}

export function ProjectorPage({ page }: { readonly page: RoomSnapshot }): VNode {
  const live = useSession(page, { watchOnly: true });
  const { session, view, room } = live;
  useWakeLock(true);
  useFreshBuild(view);
  const isCutOff = view.connection === "reconnecting" || view.connection === "closed";
  return (
    <main class="projector">
      <h1 class="visually-hidden">{t("Room {code}", { code: room.code })}</h1>
      <Stage {...live} />
      <footer>
        <Wordmark />
        <ReadyDeadline session={session} view={view} />
        <MatchDeadline session={session} view={view} />
        <Terms room={room} />
      </footer>
      <div class="projector-side">
        <TableClock view={view} />
        {room.settings.winnerStays && <UpNext room={room} />}
        <div class={room.standings.length > STANDINGS_SHOWN / 2 ? "projector-standings long" : "projector-standings"}>
          {room.standings.length > 0 && <Standings standings={room.standings.slice(0, STANDINGS_SHOWN)} />}
        </div>
        <Invitation code={room.code} isTable={!!room.table} />
      </div>
      {isCutOff && (
        <p class="notice" role="alert">
          {view.refusal ? refusalText(view.refusal) : t("Reconnecting…")}
        </p>
      )}
    </main>
  );
}
