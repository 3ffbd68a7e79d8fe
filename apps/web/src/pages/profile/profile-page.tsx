import type { Profile } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Fault } from "../../game/shell/fault";
import { GameFrame } from "../../game/shell/game-frame";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { tabToken } from "../../game/site/tab-guest";
import { t } from "../../ui/words";
import { HeadToHead, Identity } from "./identity";
import { NextSteps } from "./next-steps";
import { Progress } from "./progress";
import { RoundList } from "./round-list";
import { TournamentList } from "./tournament-list";

export interface ProfileData {
  readonly id: string;
  /** Null if there is none that this visitor may see. */
  readonly profile: Profile | null;
  /** Their place on the leaderboard, if it shows them. */
  readonly rank: number | null;
  /** The date of the render. */
  readonly dateMs: number;
}

/** The server rendered for a stranger if this tab has no cookies, so then it asks again as who it is. */
function useProfile({ id, profile: rendered }: ProfileData): Profile | null {
  const url = useUrls().api(`players/${encodeURIComponent(id)}/profile`);
  const [profile, setProfile] = useState(rendered);
  useEffect(() => {
    if (!tabToken()) return;
    callApi<Profile>(url).then(
      (own) => {
        document.title = `${own.player.name} · Shadowdrop`;
        setProfile(own);
      },
      // What a stranger sees still stands.
      () => undefined,
    );
  }, [url]);
  return profile;
}

function NoSuchPlayer(): VNode {
  const urls = useUrls();
  return (
    <Fault
      sign="404"
      title={t("No such player")}
      detail={t(
        "They may be too new to have chosen a name or finished a round. Or their profile was deleted or hidden, or the link is cut short.",
      )}
    >
      <a class="button primary" href={urls.home}>
        {t("Back to the start")}
      </a>
      <a class="button" href={urls.leaderboard}>
        {t("Leaderboard")}
      </a>
    </Fault>
  );
}

export function ProfilePage({ page }: { readonly page: ProfileData }): VNode {
  const profile = useProfile(page);
  if (!profile) return <NoSuchPlayer />;
  const { player, isOwn, record, charts, recent, tournaments } = profile;
  const hasRounds = recent.rounds.length > 0;
  return (
    <GameFrame class="profile">
      <Identity player={player} isOwn={isOwn} rank={page.rank} />
      <div class="profile-side">
        {record && <HeadToHead {...record} />}
        {isOwn && <NextSteps profile={profile} isListed={page.rank !== null} dateMs={page.dateMs} />}
      </div>
      <div class="profile-main">
        <Progress charts={charts} />
        {tournaments.length > 0 && <TournamentList places={tournaments} />}
        {hasRounds ? (
          <RoundList key={isOwn} {...profile} />
        ) : (
          <p class="empty-note">
            <b>{isOwn ? t("No rounds yet") : t("No rated rounds yet")}</b>
            <span class="muted">
              {isOwn
                ? t(
                    "Each round that you play in a room is listed here with its replay, under a chart of your progress.",
                  )
                : t("Only rated rounds are shown to other people.")}
            </span>
          </p>
        )}
      </div>
    </GameFrame>
  );
}
