import { isDeepStrictEqual } from "node:util";
import { otherSeat, type Pair, SEATS } from "@shadowdrop/engine";
import { Player } from "./player";
import type { Script, Scripts } from "./script";
import type { Tally } from "./tally";
import { Visitor } from "./visitor";

async function sit(port: number, code: string): Promise<Visitor> {
  const visitor = await Visitor.enter(port, code);
  await visitor.request({ type: "sit" });
  return visitor;
}

export interface Match {
  /** Resolves when both have played that many rounds and left. */
  play(rounds: number): Promise<void>;
}

/** Seats two players in a Shadowdrop room. The relay starts and ends their rounds, and must end each as recorded. */
export async function relayedMatch(port: number, code: string, scripts: Scripts, tally: Tally): Promise<Match> {
  const visitors = [await sit(port, code), await sit(port, code)] as const;
  const players: Pair<Player> = [
    new Player(visitors[0].socket, scripts, tally),
    new Player(visitors[1].socket, scripts, tally),
  ];

  const playSeat = (seat: 0 | 1, rounds: number, done: () => void): void => {
    const player = players[seat];
    let round = 0;
    let script: Script | undefined;
    visitors[seat].onEntry = (entry) => {
      if (entry.type === "batch") {
        if (entry.seat !== seat) player.heard(players[otherSeat(seat)]);
      } else if (entry.type === "roundStarted") {
        script = scripts.for(entry.seed, ++round);
        player.begin(script.cues[seat]);
      } else if (entry.type === "roundEnded") {
        if (!isDeepStrictEqual(entry.result, script?.result))
          throw new Error(`A round did not end as it was recorded: ${JSON.stringify(entry.result)}`);
        if (seat === 0) tally.rounds++;
        if (round < rounds) player.send(scripts.ready);
        else done();
      }
    };
    player.send(scripts.ready);
  };
  return {
    play: async (rounds) => {
      await Promise.all(SEATS.map((seat) => new Promise<void>((done) => playSeat(seat, rounds, done))));
      for (const player of players) player.close();
    },
  };
}
