import type { RoomView } from "@shadowdrop/client";
import {
  type CountdownCommand,
  type CountdownDisplay,
  formatCountdown,
  localTime,
  nextSecondAt,
  remainingAt,
} from "@shadowdrop/clock";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ICONS, IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { useMoment } from "../../ui/use-moment";
import { t } from "../../ui/words";
import { expectSounds, playCue } from "../sound/sound";
import { type ClockReading, ranThroughWarning } from "./clock-warning";

const ClockPrompt = lazy(async () => (await import("./clock-prompt")).ClockPrompt);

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
  useLayoutEffect(expectSounds, []);
  useLayoutEffect(() => {
    if (calledAt === null || calledAt === known.current) return;
    known.current = calledAt;
    show();
    playCue("chime");
  }, [calledAt]);
  return showing;
}

type OnCommand = (command: CountdownCommand) => void;
type ClockState = "running" | "paused" | "out";

interface ControlsProps {
  readonly state: ClockState;
  readonly faceId: string;
  readonly onCommand: OnCommand;
  /** The face. */
  readonly children: ComponentChildren;
}

/** The prompt belongs to the controls, so that it goes with a player's seat and does not come back with the next. */
function Controls({ state, faceId, onCommand, children }: ControlsProps): VNode {
  const [prompting, setPrompting] = useState(false);
  const running = state === "running";
  const toggle = (): void => {
    // There is nothing to start at zero, so the button asks for a time.
    if (state === "out") setPrompting(true);
    else onCommand({ type: running ? "pause" : "start" });
  };
  return (
    <>
      <button
        type="button"
        class="clock-button"
        aria-label={t("Set clock")}
        title={t("Set clock")}
        aria-describedby={faceId}
        onClick={() => setPrompting(true)}
      >
        {children}
      </button>
      <IconButton
        label={running ? t("Pause clock") : t("Start clock")}
        path={running ? ICONS.pause : ICONS.play}
        onClick={toggle}
      />
      {prompting && <ClockPrompt onSet={(ms) => onCommand({ type: "set", ms })} onClose={() => setPrompting(false)} />}
    </>
  );
}

interface TableClockProps {
  readonly view: RoomView;
  /** Without it the clock has no controls. */
  readonly onCommand?: OnCommand;
}

/** The room's clock, its glow and its banner. Its size follows `--clock-size`. */
export function TableClock({ view, onCommand }: TableClockProps): VNode {
  const { running } = view.clock;
  const remainingMs = useRemainingMs(view.clock);
  const revision = view.room?.clock.revision ?? 0;
  const glowing = useGlow(view.connection === "connecting" ? null : { remainingMs, running, revision });
  const calling = useBanner(view.room?.clock.calledAt ?? null);
  const id = useId();

  const state = remainingMs === 0 ? "out" : running ? "running" : "paused";
  const face = (
    <span id={id} role="timer" translate={false} class={`clock-face ${state}${glowing ? " glowing" : ""}`}>
      {formatCountdown(remainingMs)}
    </span>
  );
  return (
    <div class="table-clock">
      {onCommand ? (
        <Controls state={state} faceId={id} onCommand={onCommand}>
          {face}
        </Controls>
      ) : (
        face
      )}
      {calling && (
        <div class="time-banner">
          <p>{t("Time on the Round!")}</p>
        </div>
      )}
    </div>
  );
}
