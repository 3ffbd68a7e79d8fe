import { publicTournament, stageInPlay, type TournamentState, takesEntries } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { QrCode } from "../../game/qr-code/qr-code";
import { refusalText } from "../../game/refusals/refusal-text";
import { useFreshBuildWhile } from "../../game/room/use-fresh-build";
import { useSite, useUrls } from "../../game/site/site";
import { StageClock } from "../../game/tournament/stage-clock";
import { type TournamentSnapshot, useTournament } from "../../game/tournament/use-tournament";
import { stageTitle, termsOf } from "../../game/tournament/wording";
import { useWakeLock } from "../../ui/use-wake-lock";
import { t } from "../../ui/words";
import { Slides } from "./slides";
import { TimeCall } from "./time-call";
import { useFittedNames } from "./use-fitted-names";

function Invitation({ tournament }: { readonly tournament: TournamentState }): VNode {
  const { origin, lanOrigin } = useSite();
  const link = (lanOrigin ?? origin) + useUrls().tournament(tournament.code);
  return (
    <section class="hall-invitation" aria-label={t("Invitation")}>
      <QrCode text={link} />
      <p class="caption">{takesEntries(tournament) ? t("Scan to enter") : t("Scan to follow")}</p>
      <p class="hall-link">
        <bdi translate={false}>{link.replace(/^https?:\/\//, "")}</bdi>
      </p>
    </section>
  );
}

function statusOf(tournament: TournamentState): string {
  const { stages, finishedAt } = tournament;
  if (finishedAt !== null) return stages.length > 0 ? t("Finished") : t("Ended before it began");
  if (stages.length === 0) return termsOf(tournament).join(" · ");
  const title = stageTitle(tournament, stages.length);
  return stageInPlay(tournament) ? title : t("{stageTitle}: all played", { stageTitle: title });
}

/** When this changes, the pages begin again, so that a new stage opens on its pairings. */
function sceneOf(tournament: TournamentState): string {
  const { stages, finishedAt } = tournament;
  return `${stages.length} ${stageInPlay(tournament) !== null} ${finishedAt !== null}`;
}

export function HallPage({ page }: { readonly page: TournamentSnapshot }): VNode {
  const live = useTournament(page);
  const { view } = live;
  // It is usually an organiser's browser, which is sent the key and the pairs to come.
  const tournament = useMemo(() => publicTournament(live.tournament), [live.tournament]);
  const ref = useFittedNames();
  useWakeLock(true);
  useFreshBuildWhile(true, view);
  const isCutOff = view.connection === "reconnecting" || view.connection === "closed";
  return (
    <main ref={ref} class="hall" data-inviting={tournament.stages.length === 0 || undefined}>
      <header>
        <h1>
          <bdi translate={false}>{tournament.settings.name}</bdi>
        </h1>
        <p class="hall-status">
          <bdi>{statusOf(tournament)}</bdi>
        </p>
      </header>
      <StageClock live={live} />
      <Invitation tournament={tournament} />
      <Slides key={sceneOf(tournament)} tournament={tournament} reports={view.reports} />
      <TimeCall clock={stageInPlay(tournament) && view.clock} />
      {isCutOff && (
        <p class="notice" role="alert">
          {view.refusal ? refusalText(view.refusal) : t("Reconnecting…")}
        </p>
      )}
    </main>
  );
}
