import type { VNode } from "preact";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { boardUrl } from "../../game/times/addresses";
import { BoardTabs, Tabs } from "../../game/times/board-tabs";
import { rowsOf, TimesTable } from "../../game/times/times-table";
import { type TableData, useTable } from "../../game/times/use-table";
import { printTime, printTries } from "../../game/times/wording";

const NAMES = { dig: "Dig", sprint: "40-line sprint" } as const;

/** The best times at Dig or the sprint. */
export function TimesPage({ page }: { readonly page: TableData }): VNode {
  const urls = useUrls();
  const { table, timeLeft } = useTable(page);
  const { period = "all", own, players } = table;
  const board = table.board as keyof typeof NAMES;
  const periods = {
    week: ["This week", boardUrl(urls, board, "week")],
    all: ["All time", boardUrl(urls, board, "all")],
  } as const;
  return (
    <GameFrame class="leaderboard">
      <h1>{NAMES[board]} times</h1>
      <BoardTabs current={board} period={period} />
      <Tabs label="Period" current={period} tabs={periods} />
      <p class="muted">
        Each player's best ranked run, which the server has played again. A time leads to its replay.{" "}
        {timeLeft && `The week ends in ${timeLeft}.`}
      </p>
      <p class="own-place">
        <span>
          {own.entry
            ? `You are number ${own.entry.rank} of ${players}, with ${printTime(own.entry.timeMs)} after ${printTries(own.tries)}`
            : "You have no time here yet"}
        </span>
        <a href={urls.solo}>Play solo</a>
      </p>
      {players > 0 ? (
        <TimesTable label={`${NAMES[board]}, ${periods[period][0]}`} rows={rowsOf(table)} />
      ) : (
        <p class="empty-note">
          <b>Nobody has finished yet</b>
          <span class="muted">The first place is free. A run is ranked unless it is paused or offline.</span>
        </p>
      )}
    </GameFrame>
  );
}
