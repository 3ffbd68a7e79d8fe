import type { Board, Result, Seat, Start } from "@shadowdrop/engine";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { listenForKeys } from "../input/keys";
import { OWN_NAME } from "../local/local-game";
import { Play } from "../play/play";
import { Summary } from "../summary/summary";
import { lazy } from "../ui/lazy";
import { useFrames } from "../ui/use-frames";
import { Downloads } from "./downloads";
import type { Loaded } from "./load";
import { OPENING, reduceTransport, type Transport, type TransportCommand } from "./transport";
import { TransportBar } from "./transport-bar";

const ExportDialog = lazy(async () => (await import("../fumen/fumen-dialogs")).ExportDialog);

const SHORTCUTS: Readonly<Record<string, TransportCommand>> = {
  Space: { type: "toggle" },
  ArrowLeft: { type: "step", direction: -1 },
  ArrowRight: { type: "step", direction: 1 },
  KeyF: { type: "swap" },
};

const ENDINGS: Readonly<Record<Result["reason"], string>> = {
  topOut: "",
  forfeit: " by forfeit",
  resign: " by resignation",
  timeLimit: " at the time limit",
};

/** A longer gap between frames means that the tab was hidden, and the replay waits for it. */
const LONGEST_FRAME_MS = 250;

function useTransport(
  { playback }: Pick<Loaded, "playback">,
  active: boolean,
): [Transport, (command: TransportCommand) => void] {
  const [transport, send] = useReducer(
    (state: Transport, command: TransportCommand) => reduceTransport(playback, state, command),
    OPENING,
  );
  const lastFrameMs = useRef<number | null>(null);
  useFrames((nowMs) => {
    send({ type: "elapse", ms: Math.min(LONGEST_FRAME_MS, nowMs - (lastFrameMs.current ?? nowMs)) });
    lastFrameMs.current = nowMs;
  }, active);
  useLayoutEffect(() => {
    if (!active) return undefined;
    return listenForKeys({
      down(code) {
        const command = SHORTCUTS[code];
        if (!command || (code === "Space" && document.activeElement?.matches("button,[type=file]"))) return false;
        send(command);
        return true;
      },
    });
  }, [active]);
  return [transport, send];
}

interface ViewerProps extends Loaded {
  /** Draws nothing and takes no keys, but keeps its place. */
  readonly hidden: boolean;
  readonly onPractise: (start: Start) => void;
  /** Goes at the end of the panel. */
  readonly children: ComponentChildren;
}

export function Viewer({ replay, playback, hidden, onPractise, children }: ViewerProps): VNode | null {
  const [transport, send] = useTransport({ playback }, !hidden);
  const [exported, setExported] = useState<Board | null>(null);
  if (hidden) return null;

  const { front } = transport;
  const timeMs = Math.floor(transport.timeMs);
  const boards = playback.boardsAt(timeMs);
  const board = boards[front] as Board;
  const names = replay.players.map(({ name }, seat) => name || `Player ${seat + 1}`);
  const [frontLabel = "", backLabel] = [front, 1 - front].map(
    (seat) => names[seat] && (names[seat] === OWN_NAME ? "Your board" : `${names[seat]}'s board`),
  );
  const { result } = playback;
  const pausing = (action: () => void) => (): void => {
    send({ type: "pause" });
    action();
  };
  return (
    <div class="viewer">
      <Play
        driver={null}
        live={false}
        still={{ front: board, back: boards[1 - front] ?? null }}
        labels={{ front: frontLabel, back: backLabel }}
      />
      <TransportBar playback={playback} transport={transport} send={send} />
      <section class="panel column viewer-panel" aria-label="About this replay">
        <div>
          <p class="caption">{["Replay", replay.mode, replay.date?.slice(0, 10)].filter(Boolean).join(" · ")}</p>
          <h1>{names.join(" v ")}</h1>
          {result && (
            <p class="muted">
              {(result.winner === null ? "Draw" : `${names[result.winner]} won`) + ENDINGS[result.reason]}
            </p>
          )}
        </div>
        {names.length > 1 && (
          <fieldset class="in-front">
            <legend class="caption">In front</legend>
            {names.map((name, seat) => (
              <button
                key={seat}
                type="button"
                class="button small"
                aria-pressed={seat === front}
                onClick={() => seat !== front && send({ type: "swap" })}
              >
                <span>{name}</span>
              </button>
            ))}
          </fieldset>
        )}
        <Summary replay={replay} playback={playback} front={front} />
        <div class="choices">
          <button
            type="button"
            class="button primary"
            onClick={pausing(() => onPractise(playback.startAt(front as Seat, timeMs)))}
          >
            Practise from here
          </button>
          <button type="button" class="button" onClick={pausing(() => setExported(board))}>
            Export as a fumen
          </button>
        </div>
        <Downloads replay={replay} />
        {children}
      </section>
      {exported && <ExportDialog board={exported} onClose={() => setExported(null)} />}
    </div>
  );
}
