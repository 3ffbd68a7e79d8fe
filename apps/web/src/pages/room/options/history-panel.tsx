import type { RoomHistory } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Standings } from "../../../game/room/standings";
import { callApi } from "../../../game/site/api";
import { useUrls } from "../../../game/site/site";
import { durationOf, latenessOf, outcomeOf } from "../../../game/summary/outcomes";
import { Problem } from "../../../ui/problem";
import type { PanelProps } from "./props";

const EXPORTS = [
  ["Rounds CSV", "history.csv", "history.csv"],
  ["Standings CSV", "standings.csv", "standings.csv"],
  ["All as JSON", "history", "history.json"],
] as const;

function Match({ match, number }: { readonly match: RoomHistory["matches"][number]; readonly number: number }): VNode {
  const urls = useUrls();
  const { players, wins } = match;
  return (
    <section class="club-match" aria-label={`Match ${number}`}>
      <h3>
        <bdi>{players[0].name}</bdi> <b>{wins.join("–")}</b> <bdi>{players[1].name}</bdi>
      </h3>
      <p class="club-note">
        Match {number} · {outcomeOf(match)}
      </p>
      <ol>
        {match.rounds.map((round) => (
          <li key={round.id}>
            <p>
              {outcomeOf(round)}
              <span class="club-note">
                Round {round.number} · {durationOf(round)} · {latenessOf(round)}
              </span>
            </p>
            {/* A new tab, because leaving the room would cost a player their place. */}
            <a
              class="button small"
              href={urls.replay(round.id)}
              target="_blank"
              rel="noreferrer"
              aria-label={`Replay of round ${round.number}`}
            >
              Replay
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function HistoryPanel({ room }: PanelProps): VNode {
  const urls = useUrls();
  const [matches, setMatches] = useState<RoomHistory["matches"] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const route = (name: string): string => urls.api(`rooms/${room.code}/${name}`);

  useEffect(() => {
    let isLatest = true;
    callApi<RoomHistory>(route("history")).then(
      (history) => {
        if (!isLatest) return;
        setMatches(history.matches);
        setProblem(null);
      },
      ({ message }: Error) => isLatest && setProblem(message),
    );
    return () => {
      isLatest = false;
    };
  }, [room.round?.replayStored, room.standings]);

  return (
    <>
      <div class="column">
        {room.standings.length > 0 && <Standings standings={room.standings} />}
        {!matches && !problem && <p class="muted">Loading…</p>}
        {matches?.length === 0 && <p class="muted">No rounds yet. Each one is listed here with its replay.</p>}
        {matches?.map((match, index) => <Match key={match.id} match={match} number={index + 1} />).reverse()}
      </div>
      <div class="club-footer">
        <Problem text={problem} />
        {EXPORTS.map(([label, name, file]) => (
          <a key={name} class="button small" href={route(name)} download={`shadowdrop-${room.code}-${file}`}>
            {label}
          </a>
        ))}
      </div>
    </>
  );
}
