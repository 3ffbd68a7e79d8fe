import type { CountdownDisplay } from "@shadowdrop/clock";
import type { Seat } from "@shadowdrop/engine";
import type { Guest, Refusal, RoomState } from "@shadowdrop/protocol";

export type Phase = "waiting" | "countdown" | "playing" | "ended";

/** What a front end draws, apart from the moving boards. A new object whenever any field changes. */
export interface RoomView {
  /** As far as the relay has confirmed it. Null until the first snapshot. */
  readonly room: RoomState | null;
  readonly guest: Guest | null;
  readonly seat: Seat | null;
  /** Which page plays the seat. `pending` until the relay has said; `none` without a seat. */
  readonly control: "none" | "pending" | "here" | "elsewhere";
  readonly phase: Phase;
  readonly connection: "connecting" | "live" | "reconnecting" | "closed";
  /** Why the relay last turned this connection away; null again once it is live. */
  readonly refusal: Refusal | null;
  readonly pingMs: number | null;
  /** Read it with `remainingAt(view.clock, now)`. */
  readonly clock: CountdownDisplay;
  /** The server's build of the web app. */
  readonly build: string | null;
}

export function phaseOf(room: RoomState | null, relayNow: number): Phase {
  if (!room?.round) return "waiting";
  if (room.round.result) return "ended";
  return relayNow < room.round.startsAt ? "countdown" : "playing";
}

export function sameView(a: RoomView, b: RoomView): boolean {
  for (const key in a) if (a[key as keyof RoomView] !== b[key as keyof RoomView]) return false;
  return true;
}
