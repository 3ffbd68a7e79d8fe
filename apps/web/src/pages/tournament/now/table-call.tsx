import { type Entrant, isOrganiser } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useUrls } from "../../../game/site/site";
import { playCue } from "../../../game/sound/sound";
import { EntrantName } from "../../../game/tournament/names";
import { TimeLeft } from "../../../game/tournament/stage-clock";
import type { LiveTournament } from "../../../game/tournament/use-tournament";
import { durationText } from "../../../game/tournament/wording";
import { flashTitle } from "../../../ui/flash-title";
import { rich, t } from "../../../ui/words";
import { RequestButton } from "./request-button";
import type { Seating } from "./situation";
import { useEscort } from "./use-escort";

interface TableCallProps {
  readonly live: LiveTournament;
  readonly entrant: Entrant;
  readonly seating: Seating;
}

/** Says where to go, chimes, and takes there someone who has not yet been. */
export function TableCall({ live, entrant, seating: { table, seat, opponent } }: TableCallProps): VNode {
  const { tournament, view } = live;
  const number = table.place.table;
  const room = table.room as string;
  const url = useUrls().room(room);
  const report = view.reports[number];
  // The room knows before the tournament does.
  const isOver = report?.isOver ?? false;
  // If the entry has been handed over, it may be the old device that came.
  const hasCome = entrant.guest === entrant.id ? report?.came : report?.present;
  const isAwaited = !isOver && hasCome?.[seat] === false;
  const isFree = !entrant.out && !isOrganiser(tournament, view.guest?.id);
  const [isGoing, stay] = useEscort(room, isAwaited && isFree && view.connection === "live");
  useEffect(() => {
    if (!isAwaited) return;
    playCue("chime");
    return flashTitle(t("Go to table {number}", { number }));
  }, [isAwaited, room]);

  const forfeitsAt = report && !report.present[seat] && view.connection === "live" ? report.forfeitsAt : null;
  return (
    <>
      <div aria-live="assertive" aria-atomic="true">
        <h2 class="now-table">{t("Table {number}", { number })}</h2>
        <p class="now-opponent">
          {rich("against {name}", { name: <EntrantName tournament={tournament} id={opponent} /> })}
        </p>
      </div>
      {isOver ? (
        <p class="muted">{t("Your match is over. Its result is on the way.")}</p>
      ) : (
        <div class="row">
          {/* Until there is a report, the room may not exist. A page that is cut off would never hear of it. */}
          {report || view.connection !== "live" ? (
            <a class="button primary large" href={url} onClick={stay}>
              {report?.came[seat] ? t("Back to your table") : t("Go to your table")}
            </a>
          ) : (
            <button type="button" class="button primary large" disabled>
              {t("Opening your table…")}
            </button>
          )}
        </div>
      )}
      <p role="status" class="now-going">
        {isGoing && (
          <>
            {t("Taking you there…")}
            <button type="button" class="button small" onClick={stay}>
              {t("Stay here")}
            </button>
          </>
        )}
      </p>
      {!isGoing && forfeitsAt !== null && (
        <p class="now-warning">
          {rich("You forfeit in {time} unless you are there.", {
            time: (
              <b>
                <TimeLeft live={live} deadline={forfeitsAt} />
              </b>
            ),
          })}
        </p>
      )}
      {!isOver && report?.inRound && !report.present[seat] && (
        <p class="now-warning">{t("Your round is in play without you.")}</p>
      )}
      {table.extraMs ? (
        <p class="muted">{t("Your table has {time} of extra time.", { time: durationText(table.extraMs) })}</p>
      ) : null}
      {entrant.out && <p class="muted">{t("You have dropped out, so this is your last match.")}</p>}
      {entrant.out?.cause === "withdrew" && !entrant.out.isFinal && (
        <RequestButton live={live} class="button small" label={t("Come back in")} request={{ type: "rejoin" }} />
      )}
    </>
  );
}
