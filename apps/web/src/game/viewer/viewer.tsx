import type { Board, Seat, Start } from "@shadowdrop/engine";
import { canResume } from "@shadowdrop/replay";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rich, t } from "../../ui/words";
import { ExportButton } from "../fumen/fumen-buttons";

import { Practice } from "../local/practice";
import { Play } from "../play/play";
import { Downloads } from "../replay-file/downloads";
import type { Loaded } from "../replay-file/load";
import { ReviewScreen } from "../review/review-screen";
import type { Spot } from "../review/spot";
import { OWN_NAME, outcomeOf } from "../summary/outcomes";
import { Summary } from "../summary/summary";
import { modeName, namesOf, printDate, termsOf } from "./labels";
import { TransportBar } from "./transport-bar";
import { useTransport } from "./use-transport";

interface ViewerProps extends Loaded {
  /** Adds a "Back" button. */
  readonly onClose?: () => void;
  /** Goes at the end of the panel. */
  readonly children?: ComponentChildren;
}

/** A replay with its controls, figures and review, and practice from any moment of it. Only for the browser to render. */
export function Viewer({ replay, seekable, onClose, children }: ViewerProps): VNode {
  const [practice, setPractice] = useState<Start | null>(null);
  const [isReviewing, setReviewing] = useState(false);
  const [spot, setSpot] = useState<Spot | null>(null);
  const [transport, send] = useTransport(seekable, practice === null && !isReviewing);
  const date = useMemo(() => replay.date && printDate(replay.date), [replay]);
  if (practice) return <Practice start={practice} rules={replay.rules} onClose={() => setPractice(null)} />;

  const { front } = transport;
  const names = namesOf(replay);
  const labels = names.map((name, seat) =>
    replay.players[seat]?.name === OWN_NAME ? t("Your board") : t("{name}'s board", { name }),
  );
  const pause = (): void => send({ type: "pause" });
  if (isReviewing) {
    const close = (watched?: Spot): void => {
      setReviewing(false);
      if (watched) send({ type: "watch", seat: watched.seat, timeMs: watched.timeMs });
    };
    return (
      <ReviewScreen
        {...{ replay, seekable, names, labels, front, spot }}
        onSpot={setSpot}
        onTry={({ seat, timeMs }) => setPractice(seekable.startAt(seat as Seat, timeMs))}
        onClose={close}
      />
    );
  }

  const timeMs = Math.floor(transport.timeMs);
  const boards = seekable.boardsAt(timeMs);
  const board = boards[front] as Board;
  const terms = termsOf(replay).join(" · ");
  const { result } = seekable;
  const review = (): void => {
    pause();
    setReviewing(true);
  };
  const practise = (): void => {
    pause();
    setPractice(seekable.startAt(front as Seat, timeMs));
  };
  // Nobody can play on from a lost position, and practice must begin with what is on the screen.
  const rewind = (): void => {
    const playable = (lockMs: number): boolean =>
      lockMs < timeMs && canResume(seekable.boardsAt(lockMs)[front] as Board);
    pause();
    send({ type: "seek", timeMs: seekable.lockTimes[front]?.findLast(playable) ?? 0 });
  };
  const isLost = timeMs > 0 && !canResume(board);
  return (
    <div class="viewer">
      <Play
        driver={null}
        live={false}
        still={{ front: board, back: boards[1 - front] ?? null }}
        labels={{ front: labels[front] ?? "", back: labels[1 - front] }}
      />
      <TransportBar seekable={seekable} transport={transport} send={send} />
      <div class="viewer-actions">
        {onClose && (
          <button type="button" class="button" onClick={onClose}>
            {t("Back")}
          </button>
        )}
        <button type="button" class="button primary" onClick={isLost ? rewind : practise}>
          {isLost ? t("Rewind to practise") : t("Practise from here")}
        </button>
        <button type="button" class="button" onClick={review}>
          {t("Review")}
        </button>
      </div>
      <section class="panel column viewer-panel" aria-label={t("About this replay")}>
        <div>
          <p class="caption">{[t("Replay"), modeName(replay.mode)].filter(Boolean).join(" · ")}</p>
          <h1>
            {names.length > 1
              ? rich("{name} v {other}", { name: <bdi>{names[0]}</bdi>, other: <bdi>{names[1]}</bdi> })
              : names[0]}
          </h1>
          {date && <p class="muted">{date}</p>}
          {result && <p class="muted">{outcomeOf({ players: replay.players, result })}</p>}
          {terms && <p class="muted">{terms}</p>}
        </div>
        {names.length > 1 && (
          <fieldset class="in-front">
            <legend class="caption">{t("In front")}</legend>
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
        <ExportButton class="button" board={board} onOpen={pause} />
        <Downloads replay={replay} />
        {children}
      </section>
    </div>
  );
}
