import { DEFAULT_RULES } from "@shadowdrop/engine";
import { encodeBinary } from "@shadowdrop/replay";
import { FIGURES } from "./history";

export const DATE = 1_800_000_000_000;
export const DAY_MS = 86_400_000;

export const guestNamed = (name) => ({ id: name.padEnd(20, "0"), name });

/** Stores rounds of 45 s, a minute apart and each a match of its own, without playing them. */
export class Careers {
  now = DATE;
  count = 0;

  constructor(archive) {
    this.archive = archive;
  }

  /** Rated, and won by the first. */
  record(first, second, fields = {}) {
    const id = `r${++this.count}`;
    this.now += 60_000;
    const times = { startedAt: this.now - 45_000, endedAt: this.now, latenessMs: [0, 0] };
    const result = { winner: 0, reason: "resign" };
    return {
      id,
      room: "SECRET",
      match: id,
      number: 1,
      players: [first, second],
      result,
      rated: true,
      ...times,
      ...fields,
    };
  }

  async store(round, archive = this.archive) {
    const { id, room, players, result } = round;
    const replay = {
      seed: 1,
      rules: DEFAULT_RULES,
      players: players.map(({ name }) => ({ name, actions: [] })),
      result,
    };
    await archive.storeMatch(DATE, { id, room, players, wins: [1, 0], result: null, endedAt: null }, 1);
    await archive.storeRound(round, encodeBinary(replay), FIGURES);
    return round;
  }

  play(first, second, fields) {
    return this.store(this.record(first, second, fields));
  }

  /** Every two of them win `each` against one another. */
  async allPlayAll(players, each) {
    for (let turn = 0; turn < each; turn++)
      for (const first of players) for (const second of players) if (first !== second) await this.play(first, second);
  }
}
