import { Scope } from "../child";
import { relayedMatch, sitInRoom } from "../load/relayed-match";
import { Scripts } from "../load/script";
import { Tally } from "../load/tally";
import { newRoom, Visitor } from "../load/visitor";
import { recordRounds } from "../recordings";
import { atMost, figure, percentile, type Section } from "../report";
import { startRelay } from "../trial";

/** Fast play makes the same history in less time. */
const PIECES_PER_SECOND = 15;
const LINES_EACH_ROUND = 100;
/** Within what one socket may say at once. */
const LINES_EACH_GUEST = 25;

interface Cost {
  readonly ms: number;
  readonly bytes: number;
}

async function roomAfter(rounds: number, port: number, scripts: Scripts): Promise<string> {
  const code = await newRoom(port);
  await relayedMatch(await sitInRoom(port, code), scripts, new Tally()).play(rounds);
  const token = Visitor.newToken();
  for (let said = 0; said < rounds * LINES_EACH_ROUND; said += LINES_EACH_GUEST) {
    const talker = await Visitor.enter(port, code, { token });
    for (let line = 0; line < LINES_EACH_GUEST; line++) await talker.request({ type: "say", text: "Good game!" });
    talker.socket.close();
  }
  return code;
}

async function join(port: number, code: string): Promise<Cost> {
  const startedAt = performance.now();
  const { socket } = await Visitor.enter(port, code, { watchOnly: true });
  const cost = { ms: performance.now() - startedAt, bytes: socket.bytesRead };
  socket.close();
  return cost;
}

/** Joining a room after one round and a hundred lines of chat, and after ten times as much. */
export const history: Section = ({ quick }) =>
  Scope.run(async (scope) => {
    const recordings = recordRounds(1, PIECES_PER_SECOND);
    const { port } = await startRelay(scope, recordings);
    const scripts = new Scripts(recordings);
    const times = quick ? 2 : 10;
    const [young, old] = await Promise.all([roomAfter(1, port, scripts), roomAfter(times, port, scripts)]);
    const turns: Record<"young" | "old", Cost>[] = [];
    while (turns.length < (quick ? 50 : 500))
      turns.push({ young: await join(port, young), old: await join(port, old) });

    const median = (room: "young" | "old", cost: keyof Cost): number =>
      percentile(
        turns.map((turn) => turn[room][cost]),
        0.5,
      );
    return (["ms", "bytes"] as const).flatMap((cost) => [
      figure("Joining after one round", median("young", cost), cost),
      figure(`Joining after ${times}`, median("old", cost), cost),
      // The same, give or take noise and the longer numbers.
      atMost(
        1.1,
        figure(`With ${times} times the history, in ${cost}`, median("old", cost) / median("young", cost), "×"),
      ),
    ]);
  });
