import type { PlayerRound, PlayerRoundsPage, Profile } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PlayerLink } from "../../game/players/player-link";
import { ChangeFigure, RatingFigure } from "../../game/players/rating";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { printDuration } from "../../game/summary/figures";
import { withCause } from "../../game/summary/outcomes";
import { Problem } from "../../ui/problem";
import { type Dates, useDates } from "./dates";

const OUTCOMES = { won: "Won", lost: "Lost", drawn: "Drew" } as const;

function RoundRow({ round, dates }: { readonly round: PlayerRound; readonly dates: Dates }): VNode {
  const urls = useUrls();
  const { opponent, outcome, rating, startedAt } = round;
  const when = dates.moment(startedAt);
  return (
    <li class={outcome} tabIndex={-1}>
      <p class="round-opponent">
        <b>{OUTCOMES[outcome]}</b> <span class="muted">against</span> <PlayerLink {...opponent} />
      </p>
      <p class="round-rating">
        {rating ? (
          <>
            <RatingFigure {...rating} /> <ChangeFigure {...rating} />
          </>
        ) : (
          <span class="muted">Unrated</span>
        )}
      </p>
      <p class="round-facts muted">
        {when} · {printDuration(Math.max(0, round.endedAt - startedAt))}
        {round.reason !== "topOut" && withCause(",", round.reason)}
      </p>
      {round.hasReplay ? (
        <a class="button small" href={urls.replay(round.id)} aria-label={`Replay, ${when}`}>
          Replay
        </a>
      ) : (
        <span class="round-gone muted">Replay expired</span>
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
      <h2 id="rounds-title">{isOwn ? "Recent rounds" : "Recent rated rounds"}</h2>
      {rounds.some(({ rating }) => !rating) && <p class="muted">Others see only your rated rounds.</p>}
      <ol ref={list}>
        {rounds.map((round) => (
          <RoundRow key={round.id} round={round} dates={dates} />
        ))}
      </ol>
      <Problem text={problem} />
      {earlier && (
        <button type="button" class="button" onClick={() => showEarlier(earlier)}>
          Show earlier rounds
        </button>
      )}
    </section>
  );
}
