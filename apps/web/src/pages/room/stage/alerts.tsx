import { SEATS } from "@shadowdrop/engine";
import { LIMITS, liveRound, refusalText } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { isolated } from "../../../game/room/wording";
import { useRoom } from "../access/room-context";
import { OfflineForfeit } from "./offline-forfeit";

/** Trouble that play goes on through, shown above the well. */
export function Alerts(): VNode {
  const { view, room } = useRoom();
  const { connection, seat, refusal } = view;
  const round = liveRound(room);
  const stalled =
    connection === "reconnecting" || (connection === "connecting" && (refusal || (round && seat !== null)));
  const kept = round && view.control === "here" ? " Play on: your moves are kept." : "";
  // Offline, the last word on lateness is out of date.
  const late = round && connection === "live" ? SEATS.filter((each) => round.lateness[each].late) : [];
  return (
    <div class="alerts" aria-live="polite">
      {stalled && (
        <p>
          {refusal && refusalText(refusal)} {connection === "connecting" ? "Connecting…" : "Reconnecting…"}
          {kept}
        </p>
      )}
      {round && seat !== null && view.control === "here" && connection === "reconnecting" && (
        <OfflineForfeit round={round} seat={seat} />
      )}
      {round &&
        late.map((each) => (
          <p key={each} class="late">
            {each === seat ? "You are" : `${isolated(round.players[each].name)} is`} late
            {/* Announced once, and not at every second. */}
            <span aria-live="off">
              : forfeit in {Math.max(0, Math.ceil((LIMITS.latenessMs - round.lateness[each].spentMs) / 1000))} s
            </span>
          </p>
        ))}
    </div>
  );
}
