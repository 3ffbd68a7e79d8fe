import type { RoomSession, RoomView } from "@shadowdrop/client";
import { otherSeat } from "@shadowdrop/engine";
import { type LoggedEvent, liveRound, playerAt } from "@shadowdrop/protocol";
import { useLayoutEffect } from "preact/hooks";
import { isolated } from "../../game/room/wording";
import { playCue } from "../../game/sound/sound";
import { flashTitle } from "../../ui/flash-title";
import { t } from "../../ui/words";
import { MOVED_ON } from "./access/is-looking";

/** During a round the mark is still set, but no longer means anything. */
function isReady({ room, seat }: RoomView): boolean {
  return seat !== null && !!room?.seats[seat]?.ready && !liveRound(room);
}

/** How an event takes a player's Ready back unasked. */
function withdrawalBy(event: LoggedEvent, { guest }: RoomView): string | null {
  if (event.type === "configured") return t("The settings changed, so you are no longer ready.");
  if (event.type === "unseated") return t("Your opponent left, so you are no longer ready.");
  return event.type === "departed" && event.member === guest?.id
    ? t("Your connection dropped, so you are no longer ready.")
    : null;
}

/** Sounds the room's events, and calls a player back when they are wanted. `tell` shows a line on the page. */
export function useAttention(session: RoomSession, tell: (text: string) => void): void {
  useLayoutEffect(() => {
    let stopFlashing: (() => void) | undefined;
    const call = (text: string): void => {
      stopFlashing?.();
      stopFlashing = flashTitle(text);
      playCue("chime");
    };
    // A view is told just before the events that made it.
    let ready = { before: false, now: isReady(session.view) };
    const unwatch = session.subscribe((view) => {
      ready = { before: ready.now, now: isReady(view) };
      if (location.hash === MOVED_ON) {
        history.replaceState(history.state, "", location.pathname);
        call(t("Your opponent is here"));
      }
    });
    const unsubscribe = session.onEvent((event) => {
      const { room, seat, control } = session.view;
      if (!room || seat === null || control === "elsewhere") return;
      const opponent = isolated(playerAt(room, otherSeat(seat))?.name);
      const withdrawal = ready.before && !ready.now && withdrawalBy(event, session.view);
      if (withdrawal) {
        call(t("You are no longer ready"));
        tell(withdrawal);
      } else if (event.type === "nudged" && event.seat === seat) {
        call(t("Ready to play?"));
        tell(t("{name} nudges you.", { name: opponent }));
      } else if (event.type === "nudged") {
        tell(t("You nudged {name}.", { name: opponent }));
      } else if (event.type === "seated" && (event.seat !== seat || room.settings.winnerStays)) {
        call(event.seat === seat ? t("Your turn to play") : t("Your opponent is here"));
      } else if (event.type === "roundStarted" && document.hidden) {
        call(t("The round is starting"));
      } else if (event.type === "roundEnded") {
        // A top-out has had its sound from the board.
        if (event.result.winner === seat) playCue("win");
        else if (event.result.reason !== "topOut") playCue("lose");
      }
    });
    return () => {
      unwatch();
      unsubscribe();
      stopFlashing?.();
    };
  }, [session]);
}
