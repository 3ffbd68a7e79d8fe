import {
  freeSeatOf,
  liveRound,
  type Member,
  playerAt,
  type RoomState,
  type RoomSummary,
  spectatorCount,
} from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "../limits";
import type { Services } from "./services";
import { UNRATED, type Waiter } from "./waiters";

export function summaryOf(room: RoomState): RoomSummary {
  return {
    code: room.code,
    names: [playerAt(room, 0)?.name ?? null, playerAt(room, 1)?.name ?? null],
    wins: room.match?.wins ?? [0, 0],
    spectators: spectatorCount(room),
    playing: liveRound(room) !== null,
    boards: room.round?.play.boards ?? null,
    rated: room.settings.rated,
  };
}

/**
 * The one person seated in a room that quick match may fill. Where the winner stays, seats go by the queue, and a
 * seeker's client may not know bonus attacks.
 */
export function waiterIn(room: RoomState): Member | null {
  const { settings, seats } = room;
  if (!settings.public || settings.winnerStays || settings.attack || freeSeatOf(room) === null) return null;
  const waiter = playerAt(room, seats[0] ? 0 : 1);
  return waiter?.botLevel === null ? waiter : null;
}

/** Whether quick match should look at a room, and whether the lobby may show it. */
export function listingOf(room: RoomState): { readonly isWaiting: boolean; readonly isShown: boolean } {
  return {
    isWaiting: waiterIn(room) !== null,
    isShown: room.settings.public && room.members.some((each) => each.absentSince === null && each.botLevel === null),
  };
}

/** Which public rooms to show, kept up as they change so that showing them costs the same however many there are. */
export class Lobby {
  /** Public rooms with one person seated, longest waiting first. They may be away for the moment. */
  readonly waiting = new Map<string, Waiter>();
  /** Until when the guest whom quick match has just sent to a room counts as there, if they have not connected yet. */
  readonly expectedUntil = new Map<string, number>();
  private readonly shownFirst = new Set<string>();
  private readonly shownLater = new Set<string>();

  constructor(private readonly services: Pick<Services, "now" | "ratingOf">) {}

  update(room: RoomState): void {
    const { isWaiting, isShown } = listingOf(room);
    this.noteWaiter(room.code, waiterIn(room)?.id);
    if (isShown || !isWaiting) this.expectedUntil.delete(room.code);
    include(this.shownFirst, room.code, isShown && isWaiting);
    include(this.shownLater, room.code, isShown && !isWaiting);
  }

  remove(code: string): void {
    for (const codes of [this.waiting, this.expectedUntil, this.shownFirst, this.shownLater]) codes.delete(code);
  }

  shown(): string[] {
    const codes: string[] = [];
    for (const group of [this.shownFirst, this.shownLater]) {
      for (const code of group) {
        if (codes.length === RELAY_LIMITS.lobbyRooms) return codes;
        codes.push(code);
      }
    }
    return codes;
  }

  private noteWaiter(code: string, id: string | undefined): void {
    if (this.waiting.get(code)?.id === id) return;
    this.waiting.delete(code);
    if (id === undefined) return;
    const waiter: Waiter = { id, since: this.services.now(), rating: UNRATED };
    this.waiting.set(code, waiter);
    // They may never have asked for a quick match, or have asked a process that is gone.
    this.services.ratingOf?.(id).then(
      (rating) => {
        waiter.rating = rating ?? waiter.rating;
      },
      () => null,
    );
  }
}

function include(codes: Set<string>, code: string, wanted: boolean): void {
  if (wanted) codes.add(code);
  else codes.delete(code);
}
