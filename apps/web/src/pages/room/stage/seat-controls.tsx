import { otherSeat, SEATS, type Seat } from "@shadowdrop/engine";
import { contestedMatch, freeSeatOf, isGone, outgoingSeat, playerAt, type RoomState } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolated, ownName } from "../../../game/room/wording";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";

const ABSENCE_CHECK_MS = 500;

/** Whom the next round is waiting for, as the guest in `own` should read it. */
function waitingText(room: RoomState, own: Seat | null): string {
  if (outgoingSeat(room) !== null) return "";
  if (own === null) {
    const names = SEATS.filter((seat) => room.seats[seat] && !room.seats[seat].ready).map((seat) =>
      isolated(playerAt(room, seat)?.name),
    );
    if (freeSeatOf(room) !== null) return t("You are watching. Join to play.");
    const [name = "", other] = names;
    return other ? t("Waiting for {name} and {other}.", { name, other }) : t("Waiting for {name}.", { name });
  }
  const opponent = playerAt(room, otherSeat(own));
  if (!opponent) return t("Waiting for an opponent.");
  const name = isolated(opponent.name);
  if (opponent.absentSince !== null) return t("{name} is away.", { name });
  if (room.seats[otherSeat(own)]?.ready) return t("{name} is waiting for you.", { name });
  if (room.seats[own]?.ready) return t("Waiting for {name}.", { name });
  return room.round ? t("Play {name} again?", { name }) : t("You play {name}.", { name });
}

/** Stands by every button that takes a seat or gets ready, so it also says what is at stake. */
export function WaitingLine(): VNode {
  const { room, view } = useRoom();
  return (
    <p class="waiting-line" aria-live="polite">
      {room.settings.rated && <b class="rated-tag">{t("Rated")}</b>} {waitingText(room, view.seat)}
    </p>
  );
}

export function JoinForm({ name, onName }: { readonly name: string; readonly onName: (name: string) => void }): VNode {
  const { view, ask } = useRoom();
  const [asking, setAsking] = useState(false);
  const join = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (asking) return;
    setAsking(true);
    if (!name.trim() || (await ask({ type: "rename", name }))) await ask({ type: "sit" });
    setAsking(false);
  };
  return (
    <form class="join-form" onSubmit={join}>
      <label class="field">
        {t("Your name")}
        <input
          value={name}
          placeholder={ownName(view)}
          autocomplete="nickname"
          enterkeyhint="go"
          onInput={(event) => onName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary large">
        {t("Join")}
      </button>
    </form>
  );
}

/** For a seated player between rounds. */
export function ReadyButtons({ onPractise }: { readonly onPractise?: () => void }): VNode | null {
  const { room, view, ask } = useRoom();
  const { seat } = view;
  if (seat === null || outgoingSeat(room) === seat) return null;
  const ready = room.seats[seat]?.ready ?? false;
  const opponent = room.seats[otherSeat(seat)];
  const again = room.round !== null && opponent !== null && outgoingSeat(room) === null;
  return (
    <div class="ready-buttons">
      <button
        type="button"
        class={ready ? "button" : "button primary"}
        onClick={() => ask({ type: "ready", ready: !ready })}
      >
        {ready ? t("Not yet") : again ? t("Rematch") : t("Ready")}
      </button>
      {ready && opponent && !opponent.ready && (
        <button type="button" class="button" onClick={() => ask({ type: "nudge" })}>
          {t("Nudge")}
        </button>
      )}
      {onPractise && (
        <button type="button" class="button" onClick={onPractise}>
          {t("Practise")}
        </button>
      )}
    </div>
  );
}

/** Anyone may free a seat whose player has been gone for longer than a reload takes, unless a match waits for them. */
export function FreeSeatButtons(): VNode {
  const { session, room, view, ask } = useRoom();
  const absent = SEATS.filter((seat) => seat !== view.seat && (playerAt(room, seat)?.absentSince ?? null) !== null);
  const [relayNow, setRelayNow] = useState(0);
  useEffect(() => {
    if (absent.length === 0) return;
    const timer = setInterval(() => setRelayNow(session.relayTimeAt(performance.now())), ABSENCE_CHECK_MS);
    return () => clearInterval(timer);
  }, [session, absent.length]);
  return (
    <>
      {absent
        .filter((seat) => !contestedMatch(room) && isGone(playerAt(room, seat), relayNow))
        .map((seat) => (
          <button key={seat} type="button" class="button small" onClick={() => ask({ type: "freeSeat", seat })}>
            {absent.length > 1 ? t("verb|Free seat {seat}", { seat: seat + 1 }) : t("Free their seat")}
          </button>
        ))}
    </>
  );
}
