import { type Guest, type RoomState, seatOf } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import { waiterIn } from "./lobby";
import type { NewRoom, Seeking } from "./rooms";
import { byPreference, type Offer, type Seeker, UNRATED } from "./waiters";

export interface Seating {
  readonly code: string;
  readonly isPaired: boolean;
}

/** An offer, with the way to take it. That resolves to null if the seat has gone. */
export interface Candidate extends Omit<Offer, "code"> {
  take(): Promise<Seating | null>;
}

/** The rooms of one process, or of a cluster. */
export interface Reach {
  snapshot(code: string): Promise<RoomState | null>;
  create(room: NewRoom): Promise<string>;
  /** The seeker's own waiting room, if any, and the best of the others. */
  candidates(seeker: Seeker): Promise<{ readonly own: string | null; readonly others: readonly Candidate[] }>;
  /** Takes the room's waiter, if they are not connected, to be on their way. */
  expect(code: string): Promise<unknown>;
  withdraw(code: string, guest: Guest): Promise<unknown>;
  /** One at a time, or two who ask together would each open a room and wait in it, or each move to the other's. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value>;
  now(): number;
  pause(ms: number): Promise<void>;
}

interface Outcome {
  readonly code: string;
  /** Whether someone else waits, whose rating is as yet too far off. */
  readonly waitsApart: boolean;
}

async function tryOnce(rooms: Reach, seeker: Seeker, from: string | undefined): Promise<Outcome> {
  const { guest, rating } = seeker;
  if (from !== undefined) {
    // Someone may have sat down there meanwhile.
    const room = await rooms.snapshot(from);
    if (!room || waiterIn(room)?.id !== guest.id) return { code: from, waitsApart: false };
  }
  const { own, others } = await rooms.candidates(seeker);
  let home = from ?? own;
  for (const candidate of others.filter(({ isNearEnough }) => isNearEnough).sort(byPreference)) {
    const found = await candidate.take();
    if (!found?.isPaired) {
      home ??= found?.code ?? null;
      continue;
    }
    if (from !== undefined) await rooms.withdraw(from, guest);
    return { code: found.code, waitsApart: false };
  }
  if (home !== null) await rooms.expect(home);
  return {
    code: home ?? (await rooms.create({ host: guest, sit: true, public: true, quick: true, rating })),
    waitsApart: others.some(({ isNearEnough }) => !isNearEnough),
  };
}

/**
 * As `Rooms.quickMatch`. A caller may never move from the room that it is told. So while it waits apart from someone,
 * it has a room in which others can find it, but is not told which until that is settled.
 */
export async function quickMatch(rooms: Reach, guest: Guest, from?: string, seeking: Seeking = {}): Promise<string> {
  const askedAt = rooms.now();
  const rating = seeking.rating ?? UNRATED;
  const tryFrom = (code: string | undefined): Promise<Outcome> =>
    rooms.inTurn(() => tryOnce(rooms, { guest, rating, waitedMs: rooms.now() - askedAt }, code));
  let outcome = await tryFrom(from);
  if (!outcome.waitsApart || seeking.moves) return outcome.code;
  while (outcome.waitsApart) {
    await rooms.pause(RELAY_LIMITS.matchAgainMs);
    if (seeking.hasGone?.()) return outcome.code;
    outcome = await tryFrom(outcome.code);
  }
  if (from !== undefined) return outcome.code;
  // A second request of the same guest's may have taken them out of that room.
  const room = await rooms.snapshot(outcome.code);
  return room && seatOf(room, guest.id) !== null ? outcome.code : (await tryFrom(undefined)).code;
}
