import { isDeepStrictEqual } from "node:util";
import { otherSeat, type Pair, SEATS } from "@shadowdrop/engine";
import { Player } from "./player";
import type { Script, Scripts } from "./script";
import type { Tally } from "./tally";
import { Visitor } from "./visitor";

export type Seated = Pick<Visitor, "socket" | "onEntry">;

export async function sitInRoom(port: number, code: string, rated = false): Promise<Pair<Seated>> {
  const host = await Visitor.enter(port, code);
  if (rated) await host.request({ type: "configure", settings: { rated } });
  await host.request({ type: "sit" });
  const guest = await Visitor.enter(port, code);
  await guest.request({ type: "sit" });
  return [host, guest];
}

export interface Match {
  /** Resolves when both have played that many rounds and left. */
  play(rounds: number): Promise<void>;
}

/** The server starts and ends their rounds, and must end each as it was recorded. */
export function relayedMatch(visitors: Pair<Seated>, scripts: Scripts, tally: Tally): Match {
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
