import type { Board, Seat, Start } from "@shadowdrop/engine";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { ExportButton } from "../../game/fumen/fumen-buttons";
import { listenForKeys } from "../../game/input/keys";
import { OWN_NAME } from "../../game/local/local-game";
import { Play } from "../../game/play/play";
import { Downloads } from "../../game/replay-file/downloads";
import type { Loaded } from "../../game/replay-file/load";
import { outcomeOf } from "../../game/summary/outcomes";
import { Summary } from "../../game/summary/summary";
import { useFrames } from "../../ui/use-frames";
import { OPENING, reduceTransport, type Transport, type TransportCommand } from "./transport";
import { TransportBar } from "./transport-bar";

const SHORTCUTS: Readonly<Record<string, TransportCommand>> = {
  Space: { type: "toggle" },
  ArrowLeft: { type: "step", direction: -1 },
  ArrowRight: { type: "step", direction: 1 },
  KeyF: { type: "swap" },
};

function useTransport(
  { seekable }: Pick<Loaded, "seekable">,
  active: boolean,
): [Transport, (command: TransportCommand) => void] {
  const [transport, send] = useReducer(
    (state: Transport, command: TransportCommand) => reduceTransport(seekable, state, command),
    OPENING,
  );
  useFrames((_nowMs, passedMs) => send({ type: "elapse", ms: passedMs }), active);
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

export function Viewer({ replay, seekable, hidden, onPractise, children }: ViewerProps): VNode | null {
  const [transport, send] = useTransport({ seekable }, !hidden);
  if (hidden) return null;

  const { front } = transport;
  const timeMs = Math.floor(transport.timeMs);
  const boards = seekable.boardsAt(timeMs);
  const board = boards[front] as Board;
  const names = replay.players.map(({ name }, seat) => name || `Player ${seat + 1}`);
  const [frontLabel = "", backLabel] = [front, 1 - front].map(
    (seat) => names[seat] && (names[seat] === OWN_NAME ? "Your board" : `${names[seat]}'s board`),
  );
  const { result } = seekable;
  const pause = (): void => send({ type: "pause" });
  const practise = (): void => {
    pause();
    onPractise(seekable.startAt(front as Seat, timeMs));
  };
  return (
    <div class="viewer">
      <Play
        driver={null}
        live={false}
        still={{ front: board, back: boards[1 - front] ?? null }}
        labels={{ front: frontLabel, back: backLabel }}
      />
      <TransportBar seekable={seekable} transport={transport} send={send} />
      <section class="panel column viewer-panel" aria-label="About this replay">
        <div>
          <p class="caption">{["Replay", replay.mode, replay.date?.slice(0, 10)].filter(Boolean).join(" · ")}</p>
          <h1>{names.join(" v ")}</h1>
          {result && <p class="muted">{outcomeOf({ players: names.map((name) => ({ name })), result })}</p>}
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
        <Summary replay={replay} seekable={seekable} front={front} />
        <div class="choices">
          <button type="button" class="button primary" onClick={practise}>
            Practise from here
          </button>
          <ExportButton class="button" board={board} onOpen={pause} />
        </div>
        <Downloads replay={replay} />
        {children}
      </section>
    </div>
  );
}
