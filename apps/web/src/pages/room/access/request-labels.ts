import type { Request } from "@shadowdrop/protocol";
import { t } from "../../../ui/words";

type Plain = Exclude<Request["type"], "ready" | "queue" | "mute" | "clock">;

const labels = (): Record<Plain, string> => ({
  sit: t("Join"),
  stand: t("Leave seat"),
  leave: t("Leave room"),
  takeControl: t("Take over"),
  nudge: t("Nudge"),
  resign: t("Resign"),
  rename: t("Change name"),
  say: t("Message"),
  freeSeat: t("verb|Free seat"),
  configure: t("Save"),
  endMatch: t("End the match"),
  seatBot: t("Seat a bot"),
  remove: t("a person from the room|Remove"),
  makeHost: t("Make host"),
});

/** A request, by the control that makes it. */
export function labelOf(request: Request): string {
  switch (request.type) {
    case "ready":
      return request.ready ? t("Ready") : t("Not yet");
    case "queue":
      return request.queued ? t("Queue up") : t("Step out");
    case "mute":
      return request.muted ? t("in chat|Mute") : t("Unmute");
    case "clock":
      return { set: t("Set clock"), start: t("Start clock"), pause: t("Pause clock") }[request.command.type];
    default:
      return labels()[request.type];
  }
}
