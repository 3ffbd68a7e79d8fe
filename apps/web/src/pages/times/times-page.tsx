import type { VNode } from "preact";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { boardUrl } from "../../game/times/addresses";
import { BoardTabs, Tabs } from "../../game/times/board-tabs";
import { rowsOf, TimesTable } from "../../game/times/times-table";
import { type TableData, useTable } from "../../game/times/use-table";
import { printTime } from "../../game/times/wording";
import { t } from "../../ui/words";

/** The best times at Dig or the sprint. */
export function TimesPage({ page }: { readonly page: TableData }): VNode {
  const urls = useUrls();
  const { table, timeLeft } = useTable(page);
  const { period = "all", own, players } = table;
  const board = table.board as "dig" | "sprint";
  const [name, title] =
    board === "dig"
      ? [t("mode|Dig"), t("best times at a mode|Dig times")]
      : [t("40-line sprint"), t("40-line sprint times")];
  const periods = {
    week: [t("This week"), boardUrl(urls, board, "week")],
    all: [t("All time"), boardUrl(urls, board, "all")],
  } as const;
  return (
    <GameFrame class="leaderboard">
      <h1>{title}</h1>
      <BoardTabs current={board} period={period} />
      <Tabs label={t("span of time|Period")} current={period} tabs={periods} />
      <p class="muted">
        {t("Each player's best ranked run, which the server has played again. A time leads to its replay.")}{" "}
        {timeLeft && t("The week ends in {time}.", { time: timeLeft })}
      </p>
      <p class="own-place">
        <span>
          {own.entry
            ? t("You are number {rank} of {players}, with {time} after {tries, plural, one {# try} other {# tries}}", {
                rank: own.entry.rank,
                players,
                time: printTime(own.entry.timeMs),
                tries: own.tries,
              })
            : t("You have no time here yet")}
        </span>
        <a href={urls.solo}>{t("Play solo")}</a>
      </p>
      {players > 0 ? (
        <TimesTable label={`${name}, ${periods[period][0]}`} rows={rowsOf(table)} />
      ) : (
        <p class="empty-note">
          <b>{t("Nobody has finished yet")}</b>
          <span class="muted">{t("The first place is free. A run is ranked unless it is paused or offline.")}</span>
        </p>
      )}
    </GameFrame>
  );
}
