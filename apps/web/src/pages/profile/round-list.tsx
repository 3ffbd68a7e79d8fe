import type { PlayerRound, PlayerRoundsPage, Profile } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PlayerLink } from "../../game/players/player-link";
import { ChangeFigure, RatingFigure } from "../../game/players/rating";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { printDuration } from "../../game/summary/figures";

import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";
import { type Dates, useDates } from "./dates";

function Outcome({ round: { outcome, opponent } }: { readonly round: PlayerRound }): VNode {
  const verdict = (
    <b>{{ won: t("Won"), lost: t("result of a match|Lost"), drawn: t("result of a match|Drew") }[outcome]}</b>
  );
  return (
    <p class="round-opponent">
      {verdict} <span class="muted">{t("between a result and a name|against")}</span> <PlayerLink {...opponent} />
    </p>
  );
}

function endingOf({ startedAt, endedAt, reason }: PlayerRound): string {
  const duration = printDuration(Math.max(0, endedAt - startedAt));
  return {
    topOut: duration,
    forfeit: t("{duration}, by forfeit", { duration }),
    resign: t("{duration}, by resignation", { duration }),
    timeLimit: t("{duration}, at the time limit", { duration }),
  }[reason];
}

function RoundRow({ round, dates }: { readonly round: PlayerRound; readonly dates: Dates }): VNode {
  const urls = useUrls();
  const { outcome, rating, startedAt } = round;
  const when = dates.moment(startedAt);
  return (
    <li class={outcome} tabIndex={-1}>
      <Outcome round={round} />
      <p class="round-rating">
        {rating ? (
          <>
            <RatingFigure {...rating} /> <ChangeFigure {...rating} />
          </>
        ) : (
          <span class="muted">{t("Unrated")}</span>
        )}
      </p>
      <p class="round-facts muted">
        {when} · {endingOf(round)}
      </p>
      {round.hasReplay ? (
        <a class="button small" href={urls.replay(round.id)} aria-label={t("Replay, {date}", { date: when })}>
          {t("Replay")}
        </a>
      ) : (
        <span class="round-gone muted">{t("Replay expired")}</span>
      )}
    </li>
  );
}

/** The newest page of a player's rounds, and a button for each page before it. */
export function RoundList({ player, recent, isOwn }: Profile): VNode {
  const urls = useUrls();
  const dates = useDates();
  const [added, setAdded] = useState<readonly PlayerRoundsPage[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const rounds = [recent, ...added].flatMap((page) => page.rounds);
  const { earlier } = added.at(-1) ?? recent;

  // The button moves or goes, so the focus passes to where it was: the newest of the rounds that it brought.
  useLayoutEffect(() => {
    const brought = added.at(-1)?.rounds.length;
    if (brought) list.current?.querySelector<HTMLElement>(`li:nth-last-child(${brought})`)?.focus();
  }, [added]);

  function showEarlier(before: string): void {
    setProblem(null);
    callApi<PlayerRoundsPage>(urls.api(`players/${player.id}/rounds?before=${encodeURIComponent(before)}`)).then(
      // A second press may have asked for the same page.
      (page) => setAdded((pages) => ((pages.at(-1) ?? recent).earlier === before ? [...pages, page] : pages)),
      ({ message }: Error) => setProblem(message),
    );
  }

  return (
    <section class="panel round-list" aria-labelledby="rounds-title">
      <h2 id="rounds-title">{isOwn ? t("Recent rounds") : t("Recent rated rounds")}</h2>
      {rounds.some(({ rating }) => !rating) && <p class="muted">{t("Others see only your rated rounds.")}</p>}
      <ol ref={list}>
        {rounds.map((round) => (
          <RoundRow key={round.id} round={round} dates={dates} />
        ))}
      </ol>
      <Problem text={problem} />
      {earlier && (
        <button type="button" class="button" onClick={() => showEarlier(earlier)}>
          {t("Show earlier rounds")}
        </button>
      )}
    </section>
  );
}
