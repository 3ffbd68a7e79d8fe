import type { CountdownDisplay } from "@shadowdrop/clock";
import type { Seat } from "@shadowdrop/engine";
import { type Guest, type Refusal, type RoomState, seatOf, type Welcome } from "@shadowdrop/protocol";

/** `waiting` means that there is no round. `ended` lasts until the next countdown, or until someone new sits down. */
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

/** What a session knows, from which its view follows. */
interface Facts extends Pick<RoomView, "room" | "guest" | "refusal" | "pingMs" | "clock"> {
  /** Null for a screen that only watches. */
  readonly page: string | null;
  /** The latest welcome, once the relay's time is known too. */
  readonly welcome: Welcome | null;
  readonly socket: "up" | "down" | "ended";
  readonly relayNow: number;
}

function controlOf({ room, page, welcome }: Facts, seat: Seat | null): RoomView["control"] {
  if (seat === null) return "none";
  const controller = room?.seats[seat]?.controller;
  if (!controller || !welcome) return "pending";
  return controller.page === page ? "here" : "elsewhere";
}

function connectionOf({ socket, welcome }: Facts): RoomView["connection"] {
  if (socket === "ended") return "closed";
  if (!welcome) return "connecting";
  return socket === "up" ? "live" : "reconnecting";
}

function phaseOf(room: RoomState | null, relayNow: number): Phase {
  if (!room?.round) return "waiting";
  if (room.round.result) return "ended";
  return relayNow < room.round.startsAt ? "countdown" : "playing";
}

export function viewOf(facts: Facts): RoomView {
  const { room, guest, pingMs, clock } = facts;
  const seat = room && facts.page !== null ? seatOf(room, guest?.id) : null;
  const connection = connectionOf(facts);
  return {
    room,
    guest,
    seat,
    control: controlOf(facts, seat),
    phase: phaseOf(room, facts.relayNow),
    connection,
    refusal: connection === "live" ? null : facts.refusal,
    pingMs,
    clock,
    build: facts.welcome?.build ?? null,
  };
}

export function sameView(a: RoomView, b: RoomView): boolean {
  for (const key in a) if (a[key as keyof RoomView] !== b[key as keyof RoomView]) return false;
  return true;
}
