import { formatCountdown } from "@shadowdrop/clock";
import { SEATS } from "@shadowdrop/engine";
import type { TableReport } from "@shadowdrop/protocol";
import { isOpen, type PlacedTable, type TablePlace } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useUrls } from "../../../../game/site/site";
import { EntrantName } from "../../../../game/tournament/names";
import { TimeLeft } from "../../../../game/tournament/stage-clock";
import { rich, t } from "../../../../ui/words";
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

function outcomeOf({ winner, source }: NonNullable<Row["result"]>): string {
  if (source === "walkover") return t("Walkover");
  const isEntered = source === "organiser";
  if (winner === null) return isEntered ? t("Draw, by an organiser") : t("result|Draw");
  if (winner === "neither") return isEntered ? t("Both lost, by an organiser") : t("Both lost");
  return isEntered ? t("Finished, by an organiser") : t("Finished");
}

function stateOf({ live: { tournament } }: DeskProps, row: Row): string {
  const { players, result, report } = row;
  const who = (flags: readonly boolean[], wanted: boolean): string =>
    listed(players.flatMap((id, seat) => (flags[seat] === wanted ? nameIn(tournament, id) : [])));
  if (row.isVoid) return t("Struck out");
  if (players[1] === null) return t("no opponent|Bye");
  if (needsChoice(row)) return t("Neither came: choose who goes on");
  if (result) {
    const count = result.absent.filter(Boolean).length;
    if (count === 0) return outcomeOf(result);
    return t("{count, plural, one {{names} did not come} other {{names} did not come}}", {
      count,
      names: who(result.absent, true),
    });
  }
  if (!report) return t("state of a table|Opening");
  if (report.present.includes(false)) return t("Missing: {names}", { names: who(report.present, false) });
  if (report.late.includes(true)) return t("Late connection: {names}", { names: who(report.late, true) });
  return report.inRound ? t("state of a table|Playing") : t("Between rounds");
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
    const state = stateOf({ live }, row);
    const isTroubled = urgencyOf(row) < 3;
    const forfeitsAt = report?.forfeitsAt ?? null;
    const action = (kind: "result" | "time", label: string, fullLabel: string): VNode => (
      <button type="button" class="button small" aria-label={fullLabel} onClick={() => setDialog({ kind, place })}>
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
              {result?.winner === seat && <small>{t("after a name|won")}</small>}
              <b>{score?.[seat]}</b>
            </p>
          ))}
        </div>
        <p class={isTroubled ? "desk-state desk-trouble" : "desk-state muted"}>
          {forfeitsAt === null
            ? state
            : rich("{state}. Forfeit in {time}", { state, time: <TimeLeft live={live} deadline={forfeitsAt} /> })}
          {isOpen(row) && Boolean(extraMs) && ` · ${t("{time} extra", { time: formatCountdown(extraMs ?? 0) })}`}
        </p>
        <div class="row">
          {room && isOpen(row) && (
            <a
              class="button small"
              href={urls.room(room)}
              target="_blank"
              rel="noopener"
              aria-label={t("Watch, table {number}", { number: place.table })}
            >
              {t("Watch")}
            </a>
          )}
          {stage?.clock &&
            isOpen(row) &&
            action("time", t("Extra time"), t("Extra time, table {number}", { number: place.table }))}
          {players[1] !== null &&
            !row.isVoid &&
            action("result", t("Result"), t("Result, table {number}", { number: place.table }))}
        </div>
      </li>
    );
  };
  const Opened = dialog?.kind === "time" ? ExtraTimeDialog : ResultDialog;
  return (
    <>
      <LongList
        label={t("where matches are played|Tables")}
        searchLabel={t("Search tables")}
        items={rows}
        textOf={({ place, players }) =>
          `${t("Table {number}", { number: place.table })}: ${versus(tournament, players)}`
        }
      >
        {show}
      </LongList>
      {dialog && <Opened live={live} place={dialog.place} onClose={() => setDialog(null)} />}
    </>
  );
}
