import { isOrganiser, stageInPlay, standingsOf } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Invitation } from "../../game/qr-code/invitation";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { expectSounds } from "../../game/sound/sound";
import { StageClock } from "../../game/tournament/stage-clock";
import { type TournamentSnapshot, useTournament } from "../../game/tournament/use-tournament";
import { stageTitle, termsOf } from "../../game/tournament/wording";
import { Dialog } from "../../ui/dialog";
import { IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { Problem } from "../../ui/problem";
import { useWakeLock } from "../../ui/use-wake-lock";
import { t } from "../../ui/words";
import { ConnectionNotice } from "./connection-notice";
import { EventLinks } from "./event-links";
import { Lists } from "./lists/lists";
import { EntryOptions } from "./now/entry-options";
import { NowCard } from "./now/now-card";
import { ownEntry, situationOf } from "./now/situation";
import { useRestore } from "./use-restore";

const QR_ICON = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z";

const Desk = lazy(async () => (await import("./desk/desk")).Desk);

export function TournamentPage({ page }: { readonly page: TournamentSnapshot }): VNode {
  const live = useTournament(page);
  const { tournament, view } = live;
  const { code, settings, stages, finishedAt } = tournament;
  const guest = view.guest?.id;
  const situation = useMemo(() => situationOf(tournament, guest), [tournament, guest]);
  const standings = useMemo(() => standingsOf(tournament), [tournament]);
  const entry = ownEntry(situation);
  const [isInviting, setInviting] = useState(false);
  const problem = useRestore(live);
  const isPlaying = ["notCheckedIn", "waiting", "atTable"].includes(situation.kind);
  const isAtDesk = isOrganiser(tournament, guest);
  // A phone that dozes off cannot call its owner to a table.
  useWakeLock(isPlaying);
  useLayoutEffect(expectSounds, []);

  const invitation = <Invitation of="Tournament" code={code} path={useUrls().tournament(code)} />;
  return (
    <GameFrame
      class="event"
      actions={<IconButton label={t("Link and QR code")} path={QR_ICON} onClick={() => setInviting(true)} />}
    >
      <div class="event-title">
        <h1>
          <bdi translate={false}>{settings.name}</bdi>
        </h1>
        <p class="terms">{termsOf(tournament).join(" · ")}</p>
        <Problem text={!isAtDesk && problem} />
      </div>
      {isAtDesk && (
        <div class="event-desk">
          <Desk live={live} />
        </div>
      )}
      <div class="event-side">
        <NowCard live={live} situation={situation} standings={standings} />
        <div class="event-clock">
          {stageInPlay(tournament) && situation.kind !== "onlooker" && <h2>{stageTitle(tournament, stages.length)}</h2>}
          <StageClock live={live} />
        </div>
        {entry && isPlaying && !entry.out && (
          <EntryOptions live={live} entrant={entry} hasTable={situation.kind === "atTable"} />
        )}
        {stages.length === 0 && finishedAt === null && <div class="panel">{invitation}</div>}
      </div>
      <Lists live={live} standings={standings} you={entry?.id} />
      <EventLinks tournament={tournament} />
      {isInviting && (
        <Dialog title={t("Link and QR code")} onClose={() => setInviting(false)}>
          {invitation}
        </Dialog>
      )}
      <ConnectionNotice view={view} />
    </GameFrame>
  );
}
