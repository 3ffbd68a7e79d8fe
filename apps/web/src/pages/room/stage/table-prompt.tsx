import { otherSeat, type Seat } from "@shadowdrop/engine";
import { isTableOver, liveRound, type Table, tableWaitOf } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useSecondsLeft } from "../../../game/room/use-seconds-left";
import { verdictOf } from "../../../game/room/wording";
import { playCue } from "../../../game/sound/sound";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";
import { RoundReport } from "./round-report";
import { ReadyButtons } from "./seat-controls";
import { clockNote, comingNext, outcomeOf, whoIsAwaited } from "./table-wording";
import { useCalmFocus } from "./use-calm-focus";
import { WayBack } from "./way-back";

function TableDeadline(): VNode | null {
  const { session, view, room } = useRoom();
  const [say, at = null] = comingNext(room, tableWaitOf(room)) ?? [];
  const seconds = useSecondsLeft({ session, view }, at);
  if (seconds === null) return null;
  const time =
    seconds > 60
      ? t("{minutes} min {seconds} s", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 })
      : t("{seconds} s", { seconds });
  return <p class="deadline mine">{say?.(<b>{time}</b>)}</p>;
}

/** The card over the well at a tournament's table. */
export function TablePrompt({ front }: { readonly front: Seat }): VNode {
  const { session, view, room } = useRoom();
  const table = room.table as Table;
  const card = useRef<HTMLDivElement>(null);
  const unsettled = useCalmFocus(card, view);
  useEffect(
    () =>
      session.onEvent((event) => {
        // Whoever came first may have looked away for minutes.
        if (event.type === "tableReached" && otherSeat(event.seat) === session.view.seat) playCue("chime");
      }),
    [session],
  );
  const isShown = liveRound(room) === null;
  const isOver = isShown && isTableOver(table);
  const verdict = isOver ? outcomeOf(room, table, view.seat) : verdictOf(room, view.guest?.id);
  const note = clockNote(room, table);
  // Once time is up, a round's verdict says what follows.
  const hasNote = isShown && !isOver && note && !(verdict && room.clock.calledAt !== null);

  return (
    <div ref={card} class={isShown ? `card prompt${unsettled ? " unsettled" : ""}` : "visually-hidden"}>
      <div class="prompt-news">
        <div role="status" class={verdict ? undefined : "visually-hidden"}>
          {verdict && <h2 class={verdict.won ? "won" : undefined}>{verdict.headline}</h2>}
        </div>
        {verdict && <p class="muted verdict">{verdict.details.join(" ")}</p>}
        {isShown && !verdict && <h2>{t("Table {table}", { table: table.order.number })}</h2>}
        <TableDeadline />
        {hasNote && <p class="table-note">{note}</p>}
        {verdict && room.round && <RoundReport key={room.round.id} round={room.round} front={front} />}
      </div>
      {isOver && <WayBack tournament={table.order.tournament.code} />}
      {isShown && !isOver && (
        <>
          <ReadyButtons />
          <p class="waiting-line" aria-live="polite">
            {room.settings.rated && <b class="rated-tag">{t("Rated")}</b>} {whoIsAwaited(room, table, view.seat)}
          </p>
        </>
      )}
    </div>
  );
}
