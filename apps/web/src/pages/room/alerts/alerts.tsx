import { SEATS } from "@shadowdrop/engine";
import { LIMITS, liveRound } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { connectionText } from "../../../game/refusals/connection-text";
import { isolated } from "../../../game/room/wording";
import { t } from "../../../ui/words";
import { labelOf } from "../access/request-labels";
import { useRoom } from "../access/room-context";
import { MovesKept } from "./moves-kept";
import { OfflineForfeit } from "./offline-forfeit";

/** Trouble that play goes on through, and the page's `notice`. They keep clear of the well and the chat. */
export function Alerts({ notice }: { readonly notice: string }): VNode {
  const { view, room, pending } = useRoom();
  const { connection, seat, refusal } = view;
  const round = liveRound(room);
  const stalled =
    connection === "reconnecting" || (connection === "connecting" && (refusal || (round && seat !== null)));
  const waiting = pending.filter(({ type }) => type !== "say").map(labelOf);
  // Offline, the last word on lateness is out of date.
  const late = round && connection === "live" ? SEATS.filter((each) => round.lateness[each].late) : [];
  return (
    <div class="alerts" aria-live="polite">
      {stalled && (
        <p>
          {refusal && (connectionText(refusal) ?? refusal.message)}{" "}
          {connection === "connecting" ? t("Connecting…") : t("Reconnecting…")}
          {round && seat !== null && view.control === "here" && <MovesKept seat={seat} />}
        </p>
      )}
      {round && seat !== null && view.control === "here" && connection === "reconnecting" && (
        <OfflineForfeit round={round} seat={seat} />
      )}
      {round &&
        late.map((each) => (
          <p key={each} class="late">
            {each === seat ? t("You are late") : t("{name} is late", { name: isolated(round.players[each].name) })}
            {/* Announced once, and not at every second. */}
            <span aria-live="off">
              {t(": forfeit in {seconds} s", {
                seconds: Math.max(0, Math.ceil((LIMITS.latenessMs - round.lateness[each].spentMs) / 1000)),
              })}
            </span>
          </p>
        ))}
      {waiting.length > 0 && (
        <p class="pending">{t("{request}: sending…", { request: [...new Set(waiting)].join(", ") })}</p>
      )}
      {notice && (
        <p class="room-notice" role="alert">
          {notice}
        </p>
      )}
    </div>
  );
}
