import type { RoomView } from "@shadowdrop/client";
import {
  type CountdownCommand,
  type CountdownDisplay,
  formatCountdown,
  localTime,
  nextSecondAt,
  remainingAt,
} from "@shadowdrop/clock";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playCue } from "../sound/sound";
import { IconButton } from "../ui/icon";
import { ClockPrompt } from "./clock-prompt";
import { type ClockReading, ranThroughWarning } from "./clock-warning";
import { useMoment } from "./use-moment";

const GLOW_MS = 3000;
const BANNER_MS = 5000;

/** Renders again whenever the shown second changes. The first render is at time 0, as the server's was. */
function useRemainingMs(clock: CountdownDisplay): number {
  const mounted = useRef(false);
  const [, redraw] = useState({});
  const now = localTime(mounted.current ? performance.now() : 0);
  useLayoutEffect(() => {
    mounted.current = true;
    const next = nextSecondAt(clock, now);
    if (next === null) return;
    const timer = setTimeout(() => redraw({}), Math.ceil(next - performance.now()));
    return () => clearTimeout(timer);
  });
  return remainingAt(clock, now);
}

/** `reading` is null while it still rests on the page's age, which may be from before the visitor's time. */
function useGlow(reading: ClockReading | null): boolean {
  const [glowing, glow] = useMoment(GLOW_MS);
  const before = useRef(reading);
  useLayoutEffect(() => {
    if (before.current && reading && ranThroughWarning(before.current, reading)) glow();
    before.current = reading;
  });
  return glowing;
}

/** A call that the page was loaded with is old news. */
function useBanner(calledAt: number | null): boolean {
  const [showing, show] = useMoment(BANNER_MS);
  const known = useRef(calledAt);
  useLayoutEffect(() => {
    if (calledAt === null || calledAt === known.current) return;
    known.current = calledAt;
    show();
    playCue("chime");
  }, [calledAt]);
  return showing;
}

interface TableClockProps {
  readonly view: RoomView;
  /** Resolves to the cause of a refusal, or null. Without it the clock has no controls. */
  readonly onCommand?: (command: CountdownCommand) => Promise<string | null>;
}

/** The room's clock, its glow and its banner. Its size follows `--clock-size`. */
export function TableClock({ view, onCommand }: TableClockProps): VNode {
  const { running } = view.clock;
  const remainingMs = useRemainingMs(view.clock);
  const revision = view.room?.clock.revision ?? 0;
  const glowing = useGlow(view.connection === "connecting" ? null : { remainingMs, running, revision });
  const calling = useBanner(view.room?.clock.calledAt ?? null);
  const [prompting, setPrompting] = useState(false);
  const id = useId();

  const state = remainingMs === 0 ? "out" : running ? "running" : "paused";
  const face = (
    <span id={id} role="timer" class={`clock-face ${state}${glowing ? " glowing" : ""}`}>
      {formatCountdown(remainingMs)}
    </span>
  );
  const toggle = (): void => {
    // There is nothing to start at zero, so the button asks for a time.
    if (remainingMs === 0) setPrompting(true);
    else void onCommand?.({ type: running ? "pause" : "start" });
  };
  return (
    <div class="table-clock">
      {onCommand ? (
        <>
          <button
            type="button"
            class="clock-button"
            aria-label="Set clock"
            title="Set clock"
            aria-describedby={id}
            onClick={() => setPrompting(true)}
          >
            {face}
          </button>
          <IconButton
            label={state === "running" ? "Pause clock" : "Start clock"}
            path={state === "running" ? "M8 5v14M16 5v14" : "M7 5l12 7-12 7z"}
            onClick={toggle}
          />
          {prompting && (
            <ClockPrompt onSet={(ms) => onCommand({ type: "set", ms })} onClose={() => setPrompting(false)} />
          )}
        </>
      ) : (
        face
      )}
      {calling && (
        <div class="time-banner">
          <p>Time on the Round!</p>
        </div>
      )}
    </div>
  );
}
