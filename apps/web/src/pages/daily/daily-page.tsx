import type { Attempt } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { randomSeed } from "../../game/local/local-game";
import { modeOf, soloGame } from "../../game/runs/modes";
import { RunView } from "../../game/runs/run-view";
import { useRuns } from "../../game/runs/use-runs";
import { useShadow } from "../../game/runs/use-shadow";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { dailyUrl } from "../../game/times/addresses";
import { useOwnName } from "../../game/times/own-name";
import { type TableData, useTable } from "../../game/times/use-table";
import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";
import { DayView } from "./day-view";
import { rivalFor, type ShadowChoice } from "./rivals";
import { ShadowMenu } from "./shadow-menu";

interface DailyProps {
  readonly page: TableData;
}

function Today({ page }: DailyProps): VNode {
  const lastAttempt = useRef<Attempt | null>(null);
  const runs = useRuns({
    page: "daily",
    onAttempt(attempt) {
      // The server's midnight may come before this page has noticed.
      if (attempt.day !== table.day) refresh();
      lastAttempt.current = attempt;
    },
    onEntered: () => refresh(),
  });
  const { run } = runs;
  const { table, timeLeft, refresh } = useTable(page, run === null);
  const [choice, setChoice] = useState<ShadowChoice>("next");
  const { shadow, hasFailed } = useShadow(rivalFor(choice, table));
  const ownName = useOwnName(page.viewer, refresh);

  const begin = (): void => {
    // Should no attempt come, today's seed may be known already. Failing that, any Dig is better than none.
    const known = lastAttempt.current?.day === table.day ? lastAttempt.current?.seed : shadow?.seed;
    runs.countDown(known === undefined ? soloGame("dig", randomSeed()) : soloGame("daily", known), "daily");
  };
  const race = (player: string): void => {
    setChoice({ player });
    begin();
  };
  if (run) {
    const note = modeOf(run.game) === "dig" && (
      <p class="muted">{t("Today's position did not come, so this was another.")}</p>
    );
    return (
      <GameFrame fill>
        <RunView
          run={run}
          shadow={shadow}
          onRestart={begin}
          exit={{ verb: t("table of best times|See the table"), run: runs.leave }}
          note={note}
        />
      </GameFrame>
    );
  }
  return (
    <DayView table={table} onRace={race}>
      <p class="muted">
        {t(
          "The same ten grey rows and pieces for everyone. Play as often as you like: your best counts. The next one comes in {time}, at midnight UTC.",
          { time: timeLeft ?? "" },
        )}
      </p>
      <div class="daily-start">
        <button type="button" class="button primary large" onClick={begin}>
          {t("verb|Play")}
        </button>
        {table.players > 0 && <ShadowMenu table={table} choice={choice} onChoose={setChoice} />}
      </div>
      <Problem text={hasFailed && t("The shadow's run could not be fetched. You can play without it.")} />
      {table.day !== page.table.day && <p role="status">{t("A new day has begun, with a new position.")}</p>}
      {ownName}
    </DayView>
  );
}

function EarlierDay({ page }: DailyProps): VNode {
  return (
    <DayView table={useTable(page).table}>
      <p class="muted">{t("This day is over. A time leads to its replay.")}</p>
      <div class="daily-start">
        <a class="button primary large" href={dailyUrl(useUrls())}>
          {t("Play today's")}
        </a>
      </div>
    </DayView>
  );
}

export function DailyPage({ page }: DailyProps): VNode {
  return page.table.day === page.table.today ? <Today page={page} /> : <EarlierDay page={page} />;
}
