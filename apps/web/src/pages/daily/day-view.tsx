import type { ChallengeBoard } from "@shadowdrop/protocol";
import type { ComponentChildren, VNode } from "preact";
import { GameFrame } from "../../game/shell/game-frame";
import { BoardTabs } from "../../game/times/board-tabs";
import { rowsOf, TimesTable } from "../../game/times/times-table";
import { printDay, printTime } from "../../game/times/wording";
import { EarlierDays } from "./earlier-days";
import { ResultText } from "./result-text";

function OwnFigures({ table: { own, players, streak } }: { readonly table: ChallengeBoard }): VNode {
  const figures = {
    Best: own.entry ? printTime(own.entry.timeMs) : "–",
    Rank: own.entry ? `${own.entry.rank}/${players}` : "–",
    Tries: own.tries,
    Streak: streak,
  };
  return (
    <dl class="daily-figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt class="caption">{name}</dt>
          <dd data-figure={name}>{value}</dd>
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
        aria-label={`Race ${row.name}`}
        onClick={() => onRace?.(row.player as string)}
      >
        Race
      </button>
    ),
  }));
  const title = day === today ? "Today's table" : "The day's table";
  return (
    <GameFrame class="leaderboard daily">
      <header>
        <h1>Daily Dig</h1>
        <time class="caption" dateTime={day}>
          {printDay(day)} {day.slice(0, 4)}
        </time>
      </header>
      {children}
      <OwnFigures table={table} />
      {own.entry && <ResultText table={table} entry={own.entry} />}
      <h2>{title}</h2>
      {rows.length > 0 ? (
        <TimesTable label={title} rows={rows} extraName={onRace && "Shadow"} />
      ) : (
        <p class="empty-note">
          <b>{day === today ? "Nobody has finished yet" : "Nobody finished"}</b>
          {day === today && <span class="muted">The first run becomes everyone's shadow.</span>}
        </p>
      )}
      {days.length > 0 && <h2 id="earlier-title">Earlier days</h2>}
      {days.length > 0 && <EarlierDays days={days} />}
      <h2>All leaderboards</h2>
      <BoardTabs current="daily" />
    </GameFrame>
  );
}
