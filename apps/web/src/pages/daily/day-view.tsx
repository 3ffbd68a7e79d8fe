import type { ChallengeBoard } from "@shadowdrop/protocol";
import type { ComponentChildren, VNode } from "preact";
import { GameFrame } from "../../game/shell/game-frame";
import { BoardTabs } from "../../game/times/board-tabs";
import { rowsOf, TimesTable } from "../../game/times/times-table";
import { printDay, printTime } from "../../game/times/wording";
import { numeral, t } from "../../ui/words";
import { EarlierDays } from "./earlier-days";
import { ResultText } from "./result-text";

function OwnFigures({ table: { own, players, streak } }: { readonly table: ChallengeBoard }): VNode {
  const figures = {
    Best: [t("best time|Best"), own.entry ? printTime(own.entry.timeMs) : "–"],
    Rank: [t("Rank"), own.entry ? `${numeral(own.entry.rank)}/${numeral(players)}` : "–"],
    Tries: [t("number of attempts|Tries"), own.tries],
    Streak: [t("days in a row|Streak"), streak],
  };
  return (
    <dl class="daily-figures">
      {Object.entries(figures).map(([figure, [name, value]]) => (
        <div key={figure}>
          <dt class="caption">{name}</dt>
          <dd data-figure={figure}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface DayViewProps {
  readonly table: ChallengeBoard;
  /** Goes under the title: the way to play. */
  readonly children: ComponentChildren;
  /** Gives each entry a button. */
  readonly onRace?: (player: string) => void;
}

/** One day of the challenge: the viewer's part in it, its table, and the days before. */
export function DayView({ table, children, onRace }: DayViewProps): VNode {
  const { day = "", today, own, days = [] } = table;
  const rows = rowsOf(table).map((row) => ({
    ...row,
    extra: (
      <button
        type="button"
        class="button small"
        aria-label={t("race against|Race {name}", { name: row.name })}
        onClick={() => onRace?.(row.player as string)}
      >
        {t("verb|Race")}
      </button>
    ),
  }));
  const title = day === today ? t("table of best times|Today's table") : t("table of best times|The day's table");
  return (
    <GameFrame class="leaderboard daily">
      <header>
        <h1>{t("Daily Dig")}</h1>
        <time class="caption" dateTime={day}>
          {printDay(day, "numeric")}
        </time>
      </header>
      {children}
      <OwnFigures table={table} />
      {own.entry && <ResultText table={table} entry={own.entry} />}
      <h2>{title}</h2>
      {rows.length > 0 ? (
        <TimesTable label={title} rows={rows} extraName={onRace && t("Shadow")} />
      ) : (
        <p class="empty-note">
          <b>{day === today ? t("Nobody has finished yet") : t("Nobody finished")}</b>
          {day === today && <span class="muted">{t("The first run becomes everyone's shadow.")}</span>}
        </p>
      )}
      {days.length > 0 && <h2 id="earlier-title">{t("Earlier days")}</h2>}
      {days.length > 0 && <EarlierDays days={days} />}
      <h2>{t("All leaderboards")}</h2>
      <BoardTabs current="daily" />
    </GameFrame>
  );
}
