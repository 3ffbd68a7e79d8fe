import { type CountdownDisplay, formatCountdown, localTime, nextSecondAt, remainingAt } from "@shadowdrop/clock";
import { nextStageAt, stageInPlay } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../ui/words";
import type { LiveTournament } from "./use-tournament";
import { stageTitle } from "./wording";

interface LiveProps {
  readonly live: LiveTournament;
}

/** The first render is at time 0, as the server's was. */
function nowOf({ started }: LiveTournament): number {
  return started ? performance.now() : 0;
}

function useRedrawAt(time: number | null): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (time === null) return;
    const timer = setTimeout(() => redraw({}), Math.ceil(time - performance.now()));
    return () => clearTimeout(timer);
  });
}

/** The time left until `deadline`, a relay time, as text that keeps itself up to date. */
export function TimeLeft({ live, deadline }: LiveProps & { readonly deadline: number }): VNode {
  const now = nowOf(live);
  const leftMs = Math.max(0, Math.ceil(deadline - live.session.relayTimeAt(now)));
  useRedrawAt(leftMs > 0 ? now + (leftMs % 1000 || 1000) : null);
  return <>{formatCountdown(leftMs)}</>;
}

function PlayClock({ live, clock }: LiveProps & { readonly clock: CountdownDisplay }): VNode {
  const now = localTime(nowOf(live));
  const remainingMs = remainingAt(clock, now);
  useRedrawAt(nextSecondAt(clock, now));
  const state = remainingMs === 0 ? "out" : clock.running ? "running" : "paused";
  const captions = {
    out: t("Time is up: last rounds"),
    running: t("Left in this stage"),
    paused: t("Paused by the organiser"),
  };
  return (
    <div class="stage-clock">
      <span role="timer" translate={false} class={`clock-face ${state}`}>
        {formatCountdown(remainingMs)}
      </span>
      <span class="caption">{captions[state]}</span>
    </div>
  );
}

/** The clock of the stage in play, or of the break before the next, or nothing. Its size follows `--clock-size`. */
export function StageClock({ live }: LiveProps): VNode | null {
  const { tournament, view } = live;
  if (stageInPlay(tournament)) return view.clock && <PlayClock live={live} clock={view.clock} />;
  const startsAt = nextStageAt(tournament);
  return startsAt === null ? null : (
    <div class="stage-clock">
      <span role="timer" translate={false} class="clock-face paused">
        <TimeLeft live={live} deadline={startsAt} />
      </span>
      <span class="caption">
        {t("Break · next: {stageTitle}", { stageTitle: stageTitle(tournament, tournament.stages.length + 1) })}
      </span>
    </div>
  );
}
