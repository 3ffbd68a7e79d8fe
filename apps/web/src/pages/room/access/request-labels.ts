import type { Request } from "@shadowdrop/protocol";

const LABELS = {
  sit: "Join",
  stand: "Leave seat",
  leave: "Leave room",
  takeControl: "Take over",
  nudge: "Nudge",
  resign: "Resign",
  rename: "Change name",
  say: "Message",
  freeSeat: "Free seat",
  configure: "Save",
  endMatch: "End the match",
  seatBot: "Seat a bot",
  remove: "Remove",
  makeHost: "Make host",
};
const CLOCK_LABELS = { set: "Set clock", start: "Start clock", pause: "Pause clock" };

/** A request, by the control that makes it. */
export function labelOf(request: Request): string {
  switch (request.type) {
    case "ready":
      return request.ready ? "Ready" : "Not yet";
    case "queue":
      return request.queued ? "Queue up" : "Step out";
    case "mute":
      return request.muted ? "Mute" : "Unmute";
    case "clock":
      return CLOCK_LABELS[request.command.type];
    default:
      return LABELS[request.type];
  }
}
