const PLAYERS = [
  { id: "ann", name: "Ann" },
  { id: "ben", name: "Ben" },
];

export const FIGURES = [
  { pieces: 90, rowsSent: 15 },
  { pieces: 45, rowsSent: 3 },
];

/** Stores matches of those numbers of rounds in a room, and resolves to them as its history should have them. */
export async function storeHistory(archive, room, lengths, startedAt = (index) => 1_800_000_000_000 + index * 60_000) {
  const matches = [];
  let index = 0;
  for (const length of lengths) {
    const shared = { room: room.code, players: PLAYERS };
    const id = `m${index}-${length}`;
    const match = { id, ...shared, wins: [length, 0], result: { winner: 0, reason: "goal" }, endedAt: 0 };
    await archive.storeMatch(room.createdAt, match, length);
    const rounds = Array.from({ length }, (_, before) => {
      const times = { startedAt: startedAt(index), endedAt: startedAt(index) + 45_000, latenessMs: [0, 0] };
      return {
        id: `r${index++}`,
        ...shared,
        match: id,
        number: before + 1,
        result: { winner: 0, reason: "topOut" },
        ...times,
      };
    });
    for (const round of rounds) await archive.storeRound(round, Uint8Array.of(0), FIGURES);
    if (length > 0) matches.push({ ...match, rounds });
  }
  return matches;
}
