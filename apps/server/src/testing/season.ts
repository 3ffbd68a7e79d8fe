import { FIGURES } from "./history";

const HOUR_MS = 3_600_000;

/**
 * Stores rounds, three hours apart and ending about now, in which each of `players` meets each other `meetings` times.
 * The earlier in the list wins two in three.
 */
export async function storeSeason(archive, players, meetings, { rated = true } = {}) {
  for (const player of players) await archive.storeGuest(player);
  const pairs = players.flatMap((first, index) => players.slice(index + 1).map((second) => [first, second]));
  const count = pairs.length * meetings;
  for (let index = 0; index < count; index++) {
    const startedAt = Date.now() - (count - index) * 3 * HOUR_MS;
    const id = `${rated ? "rated" : "unrated"}-${players[0].id}-${index}`;
    const meeting = Math.floor(index / pairs.length);
    const result = {
      winner: (meeting + (index % pairs.length)) % 3 === 2 ? 1 : 0,
      reason: index % 4 ? "topOut" : "resign",
    };
    const times = { startedAt, endedAt: startedAt + 60_000 + (index % 7) * 4000, latenessMs: [0, 0] };
    const round = { id, room: "ABC234", match: id, number: 1, players: pairs[index % pairs.length], result, rated };
    await archive.storeRound({ ...round, ...times }, Uint8Array.of(0), FIGURES);
  }
}
