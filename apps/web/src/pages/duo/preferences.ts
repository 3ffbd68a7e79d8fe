import { otherSeat, type Pair, type Seat, withSeat } from "@shadowdrop/engine";
import { createStore } from "zustand/vanilla";
import type { Fields } from "../../game/storage/storage";
import { versioned } from "../../game/storage/versioned";
import { parseTerms, type Terms } from "./match/terms";
import { type Player, parsePlayers, withoutKeysOf } from "./players/player";

/** What this device remembers from one match to the next. */
interface Preferences {
  readonly players: Pair<Player>;
  readonly terms: Terms;
}

function parsePreferences({ players, terms }: Fields): Preferences {
  return { players: parsePlayers(players), terms: parseTerms(terms) };
}

const stored = versioned("duo", []);

export const preferencesStore = createStore(() => parsePreferences({}));

export function loadPreferences(): void {
  preferencesStore.setState(parsePreferences(stored.read()));
}

function change(changes: Partial<Preferences>): void {
  preferencesStore.setState(changes);
  stored.write(preferencesStore.getState());
}

export function changePlayer(seat: Seat, changes: Partial<Player>): void {
  const { players } = preferencesStore.getState();
  const player = withoutKeysOf(players[otherSeat(seat)], { ...players[seat], ...changes });
  change({ players: withSeat(players, seat, player) });
}

export function changeTerms(changes: Partial<Terms>): void {
  change({ terms: { ...preferencesStore.getState().terms, ...changes } });
}
