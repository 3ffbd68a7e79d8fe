import type { TableReport } from "@shadowdrop/protocol";
import { isOpen, type Table, type TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useUrls } from "../../../game/site/site";
import { EntrantName, nameOf } from "../../../game/tournament/names";
import { durationText, resultNote, stageTitle } from "../../../game/tournament/wording";
import { t } from "../../../ui/words";
import { LongList } from "./long-list";
import type { ListProps } from "./props";

interface TableRowProps {
  readonly tournament: TournamentState;
  readonly table: Table;
  readonly number: number;
  readonly report: TableReport | undefined;
  readonly you: string | undefined;
}

function stateOf({ extraMs }: Table, report: TableReport | undefined): string {
  if (!report) return t("state of a table|Opening");
  const state = report.isOver
    ? t("state of a table|Over")
    : report.inRound
      ? t("state of a table|Playing")
      : report.present.includes(false)
        ? t("state of a table|Waiting")
        : t("Getting ready");
  return extraMs ? `${state} · ${t("{time} extra", { time: durationText(extraMs) })}` : state;
}

function TableRow({ tournament, table, number, report, you }: TableRowProps): VNode {
  const urls = useUrls();
  const { players, result, room } = table;
  const open = isOpen(table);
  const isOwn = you !== undefined && players.includes(you);
  const score = open
    ? report?.score
    : result?.source === "walkover" || result?.winner === "neither"
      ? null
      : result?.score;
  const rounds = result?.rounds ?? [];
  return (
    <li aria-current={isOwn || undefined}>
      <div class="table-list-head">
        <h3 class="caption">{t("Table {number}", { number })}</h3>
        <small>{open ? stateOf(table, report) : resultNote(table)}</small>
      </div>
      <div class="table-list-seats">
        {players.map((id, seat) => {
          const hasWon = result?.winner === seat && !table.isVoid;
          return (
            id !== null && (
              <p key={id} class={hasWon ? "won" : undefined}>
                <span>
                  <EntrantName tournament={tournament} id={id} />
                  {open && report && !report.isOver && !report.present[seat] && (
                    <small> {t("after a name|not here")}</small>
                  )}
                </span>
                <b>{score?.[seat]}</b>
                {hasWon && <span class="visually-hidden">, {t("after a name|won")}</span>}
              </p>
            )
          );
        })}
      </div>
      {open && report && room && (
        <a
          class="button small"
          href={urls.room(room)}
          aria-label={isOwn ? t("Play at table {number}", { number }) : t("Watch table {number}", { number })}
        >
          {isOwn ? t("verb|Play") : t("Watch")}
        </a>
      )}
      {rounds.length > 0 && (
        <p class="table-list-replays">
          <small>{t("Replays")}</small>
          {rounds.map((id, index) => (
            <a
              key={id}
              class="button small"
              href={urls.replay(id)}
              target="_blank"
              rel="noopener"
              aria-label={t("Replay of round {round} at table {number}", { round: index + 1, number })}
            >
              {index + 1}
            </a>
          ))}
        </p>
      )}
    </li>
  );
}

/** The tables of the latest stage, or of one that is chosen. The guest's own comes first, and then those still playing. */
export function TableList({ live: { tournament, view }, you }: ListProps): VNode {
  const { stages } = tournament;
  const [chosen, choose] = useState<number | null>(null);
  const stage = chosen ?? stages.length;
  const urgency = (table: Table): number =>
    you !== undefined && table.players.includes(you) ? 2 : Number(isOpen(table));
  const tables = (stages[stage - 1]?.tables ?? [])
    .map((table, index) => ({ table, number: index + 1 }))
    .sort((a, b) => urgency(b.table) - urgency(a.table));
  return (
    <>
      {stages.length > 1 && (
        <select
          aria-label={t("of a tournament|Stage")}
          value={stage}
          onChange={({ currentTarget: { value } }) => choose(Number(value) === stages.length ? null : Number(value))}
        >
          {stages.map((_, index) => (
            <option key={index} value={index + 1}>
              {stageTitle(tournament, index + 1)}
            </option>
          ))}
        </select>
      )}
      <LongList
        items={tables}
        textOf={({ table }) => table.players.flatMap((id) => (id === null ? [] : nameOf(tournament, id))).join("/")}
      >
        {(shown) => (
          <ul class="table-list">
            {shown.map(({ table, number }) => (
              <TableRow
                key={`${stage} ${number}`}
                tournament={tournament}
                table={table}
                number={number}
                you={you}
                report={stage === stages.length ? view.reports[number] : undefined}
              />
            ))}
          </ul>
        )}
      </LongList>
    </>
  );
}
