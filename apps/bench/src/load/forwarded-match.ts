import { otherSeat, SEATS } from "@shadowdrop/engine";
import { encodeClientMessage } from "@shadowdrop/protocol";
import { Player } from "./player";
import { RawSocket } from "./raw-socket";
import type { Match } from "./relayed-match";
import type { Scripts } from "./script";
import type { Tally } from "./tally";

const BATCH_TAG = encodeClientMessage({ type: "batch", round: 1, prevActionId: 0, actions: [] })[0];

async function opened(port: number, path: string): Promise<RawSocket> {
  const socket = new RawSocket(port, path);
  await socket.opened;
  return socket;
}

/** Sends what a relayed match does, but has to start and end its own rounds. */
export async function forwardedMatch(port: number, match: number, scripts: Scripts, tally: Tally): Promise<Match> {
  const sockets = [await opened(port, `/${match}`), await opened(port, `/${match}`)] as const;
  const players = [new Player(sockets[0], scripts, tally), new Player(sockets[1], scripts, tally)] as const;

  const playRound = (round: number, done: () => void): void => {
    const { cues } = scripts.for(scripts.nextSeed(), round);
    for (const seat of SEATS) {
      const [player, opponent] = [players[seat], players[otherSeat(seat)]];
      sockets[seat].onFrame = (frame) => {
        if (frame[0] !== BATCH_TAG) return;
        player.heard(opponent);
        if (player.hasHeardAll(opponent) && opponent.hasHeardAll(player)) done();
      };
      player.send(scripts.ready);
      player.begin(cues[seat]);
    }
  };
  return {
    play: async (rounds) => {
      for (let round = 1; round <= rounds; round++) {
        await new Promise<void>((done) => playRound(round, done));
        tally.rounds++;
      }
      for (const player of players) player.close();
    },
  };
}
