import type { RoomSession, RoomView } from "@shadowdrop/client";
import type { PlayerRecord, RoomState, RoundRatings } from "@shadowdrop/protocol";
import type { ShownRating } from "../screen/scene";

const FIRST_RATING: ShownRating = { value: 1500, provisional: true };

interface Watch {
  /** By guest id. */
  readonly ratings: ReadonlyMap<string, ShownRating>;
  stop(): void;
}

/** Keeps the ratings of a rated room's players up to date. One that cannot be fetched is left out. */
export function watchRatings(session: RoomSession, server: string): Watch {
  const ratings = new Map<string, ShownRating>();
  let fetching = new AbortController();
  let lastState = "";

  async function read<Answer>(route: string): Promise<Answer> {
    const response = await fetch(`${server}/api/${route}`, { signal: fetching.signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return (await response.json()) as Answer;
  }

  async function load({ round }: RoomState, seated: readonly string[]): Promise<void> {
    const { players } = await read<{ players: PlayerRecord[] }>(`players?ids=${seated.join(",")}`);
    ratings.clear();
    for (const id of seated) ratings.set(id, players.find((player) => player.id === id)?.rating ?? FIRST_RATING);
    if (!round?.rated || !round.replayStored) return;
    const changes = (await read<RoundRatings>(`rounds/${round.id}/ratings`)).ratings;
    for (const seat of [0, 1] as const) if (changes) ratings.set(round.players[seat].id, changes[seat]);
  }

  function update({ room }: RoomView): void {
    const seated = room?.settings.rated ? room.seats.flatMap((occupant) => occupant?.member ?? []) : [];
    const state = `${seated} ${room?.round?.replayStored}`;
    if (state === lastState) return;
    lastState = state;
    fetching.abort();
    fetching = new AbortController();
    if (room && seated.length > 0) load(room, seated).catch(() => undefined);
    else ratings.clear();
  }

  update(session.view);
  const unsubscribe = session.subscribe(update);
  return {
    ratings,
    stop: () => {
      unsubscribe();
      fetching.abort();
    },
  };
}
