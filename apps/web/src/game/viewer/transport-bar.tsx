import type { SeekableReplay } from "@shadowdrop/replay";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ICONS, IconButton } from "../../ui/icon";
import { numeral, t } from "../../ui/words";
import { printDuration } from "../summary/figures";
import { SPEEDS, type Transport, type TransportCommand } from "./transport";

/** Moving the thumb lays the page out again, which is too dear for every frame. */
const THUMB_STEP_MS = 200;

/** The front player's attacks stand on the line and the other's hang from it, each as long as its rows. */
function AttackMarks({ seekable, front }: { readonly seekable: SeekableReplay; readonly front: number }): VNode {
  return useMemo(() => {
    const { attacks, durationMs } = seekable;
    const marks = (own: boolean): string =>
      attacks
        .filter(({ seat }) => (seat === front) === own)
        .map(({ timeMs, rowCount }) => `M${timeMs} ${own ? -1.5 : 1.5}v${(own ? -1 : 1) * (rowCount + 1)}`)
        .join("");
    return (
      <svg
        viewBox={`0 -7 ${durationMs || 1} 14`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("Attacks marked: {count}", { count: attacks.length })}
      >
        <path class="own" d={marks(true)} />
        <path class="other" d={marks(false)} />
      </svg>
    );
  }, [seekable, front]);
}

interface TransportBarProps {
  readonly seekable: SeekableReplay;
  readonly transport: Transport;
  readonly send: (command: TransportCommand) => void;
}

export function TransportBar({ seekable, transport, send }: TransportBarProps): VNode {
  const { timeMs, playing, speed, front } = transport;
  const position = `${printDuration(timeMs)} / ${printDuration(seekable.durationMs)}`;
  return (
    <div class="transport">
      <div class="timeline">
        <AttackMarks seekable={seekable} front={front} />
        <input
          type="range"
          aria-label={t("Position")}
          aria-valuetext={position}
          max={seekable.durationMs}
          value={Math.floor(playing ? timeMs - (timeMs % THUMB_STEP_MS) : timeMs)}
          onInput={(event) => send({ type: "seek", timeMs: event.currentTarget.valueAsNumber })}
        />
      </div>
      <IconButton
        label={t("Previous piece")}
        path="M6 5v14M19 5l-9 7 9 7z"
        onClick={() => send({ type: "step", direction: -1 })}
      />
      <IconButton
        label={playing ? t("Pause") : t("a recording|Play")}
        path={playing ? ICONS.pause : ICONS.play}
        onClick={() => send({ type: "toggle" })}
      />
      <IconButton
        label={t("Next piece")}
        path="M18 5v14M5 5l9 7-9 7z"
        onClick={() => send({ type: "step", direction: 1 })}
      />
      <span class="position">{position}</span>
      <select
        aria-label={t("Speed")}
        data-yields-keys
        value={speed}
        onChange={(event) => send({ type: "speed", speed: Number(event.currentTarget.value) })}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {numeral(each)}×
          </option>
        ))}
      </select>
    </div>
  );
}
