import type { TournamentState } from "@shadowdrop/tournament";
import { isolated } from "../../../../game/room/wording";
import { nameOf } from "../../../../game/tournament/names";
import { locale, t } from "../../../../ui/words";

/** Isolated, so that a right-to-left name does not reorder the sentence around it. */
export function nameIn(tournament: TournamentState, id: string | null): string {
  return isolated(nameOf(tournament, id));
}

export function versus(tournament: TournamentState, players: readonly (string | null)[]): string {
  const [first = "", second = ""] = players.map((id) => nameIn(tournament, id));
  return t("one player against another|{first} v {second}", { first, second });
}

/** "A, B and C", or the first few and how many more. */
export function listed(items: readonly string[], most = 4): string {
  const shown =
    items.length > most
      ? [...items.slice(0, most - 1), t("end of a list|{count} more", { count: items.length - most + 1 })]
      : items;
  return new Intl.ListFormat(locale()).format(shown);
}

export function namesIn(tournament: TournamentState, ids: readonly string[]): string {
  return listed(ids.map((id) => nameIn(tournament, id)));
}

/** What two devices show, for people to compare. */
export function tailOf(guest: string): string {
  return guest.slice(-4);
}
