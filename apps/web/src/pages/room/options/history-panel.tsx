import type { HistoryPage } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { PlayerLink } from "../../../game/players/player-link";
import { Standings } from "../../../game/room/standings";
import { callApi } from "../../../game/site/api";
import { useUrls } from "../../../game/site/site";
import { durationOf, latenessOf, outcomeOf } from "../../../game/summary/outcomes";
import { Problem } from "../../../ui/problem";
import { t } from "../../../ui/words";
import { withEarlier, withNewest } from "./history-pages";
import type { PanelProps } from "./props";

const exportsOffered = (): (readonly [label: string, route: string, file: string])[] => [
  [t("Rounds CSV"), "history.csv", "history.csv"],
  [t("Standings CSV"), "standings.csv", "standings.csv"],
  [t("All as JSON"), "history", "history.json"],
];

interface MatchProps {
  readonly match: HistoryPage["matches"][number];
  readonly number: number;
  /** An organiser has settled it, so it will never have a result of its own. */
  readonly isClosed: boolean;
  /** The way to its first rounds, if they are not shown. */
  readonly more: VNode | null;
}

function Match({ match, number, isClosed, more }: MatchProps): VNode {
  const urls = useUrls();
  const { players, wins } = match;
  return (
    <section class="club-match" aria-label={t("Match {number}", { number })}>
      <h3>
        <PlayerLink {...players[0]} inRoom /> <b>{wins.join("–")}</b> <PlayerLink {...players[1]} inRoom />
      </h3>
      <p class="club-note">
        {t("Match {number}", { number })} · {isClosed ? t("Closed by the organiser") : outcomeOf(match)}
      </p>
      {more}
      <ol>
        {match.rounds.map((round) => (
          <li key={round.id}>
            <p>
              {outcomeOf(round)}
              <span class="club-note">
                {t("Round {number}", { number: round.number })} · {round.rated && `${t("round|rated")} · `}
                {durationOf(round)} · {latenessOf(round)}
              </span>
            </p>
            {/* A new tab, because leaving the room would cost a player their place. */}
            <a
              class="button small"
              href={urls.replay(round.id)}
              data-round={round.id}
              target="_blank"
              rel="noreferrer"
              aria-label={t("Replay of round {number}", { number: round.number })}
            >
              {t("Replay")}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function HistoryPanel({ room }: PanelProps): VNode {
  const urls = useUrls();
  const [shown, setShown] = useState<HistoryPage | null>(null);
  const [newestAdded, setNewestAdded] = useState<string>();
  const list = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const route = (name: string): string => urls.api(`rooms/${room.code}/${name}`);

  useEffect(() => {
    let isLatest = true;
    callApi<HistoryPage>(route("history/page")).then(
      (page) => {
        if (!isLatest) return;
        setShown((before) => withNewest(before, page));
        setProblem(null);
      },
      ({ message }: Error) => isLatest && setProblem(message),
    );
    return () => {
      isLatest = false;
    };
  }, [room.round?.replayStored, room.standings]);

  // The button moves or goes, so the focus passes to where it was: the newest of the rounds that it brought.
  useLayoutEffect(
    () => list.current?.querySelector<HTMLElement>(`[data-round="${newestAdded}"]`)?.focus(),
    [newestAdded],
  );

  function showEarlier(before: string): void {
    callApi<HistoryPage>(route(`history/page?before=${before}`)).then(
      (page) => {
        setShown((now) => withEarlier(now, page, before));
        setNewestAdded(page.matches.at(-1)?.rounds.at(-1)?.id);
        setProblem(null);
      },
      ({ message }: Error) => setProblem(message),
    );
  }

  const { matches, matchCount = 0, earlier } = shown ?? {};
  const more = earlier ? (
    <button type="button" class="button small club-more" onClick={() => showEarlier(earlier)}>
      {t("Show earlier rounds")}
    </button>
  ) : null;
  const isOldestWhole = matches?.[0]?.rounds[0]?.number === 1;

  return (
    <>
      <div class="column" ref={list}>
        {room.standings.length > 0 && <Standings standings={room.standings} linked />}
        {!matches && !problem && <p class="muted">{t("Loading…")}</p>}
        {matches?.length === 0 && <p class="muted">{t("No rounds yet. Each one is listed here with its replay.")}</p>}
        {matches?.toReversed().map((match, index) => (
          <Match
            key={match.id}
            match={match}
            number={matchCount - index}
            isClosed={room.table?.order.isClosed === true}
            more={match === matches[0] && !isOldestWhole ? more : null}
          />
        ))}
        {isOldestWhole && more}
      </div>
      <div class="club-footer">
        <Problem text={problem} />
        {exportsOffered().map(([label, name, file]) => (
          <a key={name} class="button small" href={route(name)} download={`shadowdrop-${room.code}-${file}`}>
            {label}
          </a>
        ))}
      </div>
    </>
  );
}
