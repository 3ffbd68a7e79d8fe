import { formatCountdown } from "@shadowdrop/clock";
import { SEATS } from "@shadowdrop/engine";
import type { TableReport } from "@shadowdrop/protocol";
import { isOpen, type PlacedTable, type TablePlace } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useUrls } from "../../../../game/site/site";
import { EntrantName } from "../../../../game/tournament/names";
import { TimeLeft } from "../../../../game/tournament/stage-clock";
import type { DeskProps } from "../parts/desk-props";
import { LongList } from "../parts/long-list";
import { listed, nameIn, versus } from "../parts/names";
import { ExtraTimeDialog } from "./extra-time-dialog";
import { ResultDialog } from "./result-dialog";

interface Row extends PlacedTable {
  /** Only while it is open. */
  readonly report: TableReport | undefined;
}

function needsChoice({ match, result, isVoid }: Row): boolean {
  return match !== undefined && result?.winner === "neither" && !isVoid;
}

/** Lowest first: what holds up the hall, then what is in play, then the rest. */
function urgencyOf(row: Row): number {
  if (needsChoice(row)) return 0;
  if (row.report?.present.includes(false)) return 1;
  if (row.report?.late.includes(true)) return 2;
  return isOpen(row) ? 3 : 4;
}

function stateOf({ live: { tournament } }: DeskProps, row: Row): string {
  const { players, result, report } = row;
  const who = (flags: readonly boolean[], wanted: boolean): string =>
    listed(players.flatMap((id, seat) => (flags[seat] === wanted ? nameIn(tournament, id) : [])));
  if (row.isVoid) return "Struck out";
  if (players[1] === null) return "Bye";
  if (needsChoice(row)) return "Neither came: choose who goes on";
  if (result) {
    if (result.absent.includes(true)) return `${who(result.absent, true)} did not come`;
    const outcome = result.winner === null ? "Draw" : result.winner === "neither" ? "Both lost" : "Finished";
    return { table: outcome, walkover: "Walkover", organiser: `${outcome}, by an organiser` }[result.source];
  }
  if (!report) return "Opening";
  if (report.present.includes(false)) return `Missing: ${who(report.present, false)}`;
  if (report.late.includes(true)) return `Late connection: ${who(report.late, true)}`;
  return report.inRound ? "Playing" : "Between rounds";
}

export function StageTables({ live, number }: DeskProps & { readonly number: number }): VNode {
  const { tournament, view } = live;
  const urls = useUrls();
  const [dialog, setDialog] = useState<{ readonly kind: "result" | "time"; readonly place: TablePlace } | null>(null);
  const stage = tournament.stages[number - 1];
  const rows = (stage?.tables ?? [])
    .map((table, index): Row => {
      const report = isOpen(table) ? view.reports[index + 1] : undefined;
      return { ...table, report, place: { stage: number, table: index + 1 } };
    })
    .sort((a, b) => urgencyOf(a) - urgencyOf(b));

  const show = (row: Row): VNode => {
    const { place, players, result, report, room, extraMs } = row;
    const score = (result ?? report)?.score;
    const isTroubled = urgencyOf(row) < 3;
    const forfeitsAt = report?.forfeitsAt ?? null;
    const action = (kind: "result" | "time", label: string): VNode => (
      <button
        type="button"
        class="button small"
        aria-label={`${label}, table ${place.table}`}
        onClick={() => setDialog({ kind, place })}
      >
        {label}
      </button>
    );
    return (
      <li key={place.table} class={isTroubled ? "desk-table troubled" : "desk-table"}>
        <b class="desk-number">{place.table}</b>
        <div class="desk-players">
          {SEATS.filter((seat) => players[seat] !== null).map((seat) => (
            <p key={seat} class={result && result.winner !== seat ? "muted" : undefined}>
              <EntrantName tournament={tournament} id={players[seat]} />
              {result?.winner === seat && <small>won</small>}
              <b>{score?.[seat]}</b>
            </p>
          ))}
        </div>
        <p class={isTroubled ? "desk-state desk-trouble" : "desk-state muted"}>
          {stateOf({ live }, row)}
          {forfeitsAt !== null && (
            <>
              . Forfeit in <TimeLeft live={live} deadline={forfeitsAt} />
            </>
          )}
          {isOpen(row) && Boolean(extraMs) && ` · ${formatCountdown(extraMs ?? 0)} extra`}
        </p>
        <div class="row">
          {room && isOpen(row) && (
            <a
              class="button small"
              href={urls.room(room)}
              target="_blank"
              rel="noopener"
              aria-label={`Watch, table ${place.table}`}
            >
              Watch
            </a>
          )}
          {stage?.clock && isOpen(row) && action("time", "Extra time")}
          {players[1] !== null && !row.isVoid && action("result", "Result")}
        </div>
      </li>
    );
  };
  const Opened = dialog?.kind === "time" ? ExtraTimeDialog : ResultDialog;
  return (
    <>
      <LongList
        label="Tables"
        items={rows}
        textOf={({ place, players }) => `table ${place.table}: ${versus(tournament, players)}`}
      >
        {show}
      </LongList>
      {dialog && <Opened live={live} place={dialog.place} onClose={() => setDialog(null)} />}
    </>
  );
}
