import type { TournamentState } from "@shadowdrop/tournament";
import { isolated } from "../../../../game/room/wording";
import { nameOf } from "../../../../game/tournament/names";

/** Isolated, so that a right-to-left name does not reorder the sentence around it. */
export function nameIn(tournament: TournamentState, id: string | null): string {
  return isolated(nameOf(tournament, id));
}

export function versus(tournament: TournamentState, players: readonly (string | null)[]): string {
  return players.map((id) => nameIn(tournament, id)).join(" v ");
}

/** "A, B and C", or the first few and how many more. */
export function listed(items: readonly string[], most = 4): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}

export function namesIn(tournament: TournamentState, ids: readonly string[]): string {
  return listed(ids.map((id) => nameIn(tournament, id)));
}

/** What two devices show, for people to compare. */
export function tailOf(guest: string): string {
  return guest.slice(-4);
}
