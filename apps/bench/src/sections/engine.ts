import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { advanceBot, createBot } from "@shadowdrop/bot";
import { type Action, createRound, DEFAULT_RULES, playRound } from "@shadowdrop/engine";
import { type Replay, type ReplayPlayer, type Verified, verifyReplay } from "@shadowdrop/replay";
import type { Game } from "boardgame.io";
import { build } from "tsup";
import { COMMAND_BUILD } from "../../../../tsup.command";
import { BOT, recordReplays } from "../recordings";
import { releasedCheckout } from "../released";
import { atLeast, atMost, figure, percentile, type Section, sum } from "../report";

const SAMPLES = 7;
const LONG_GAME_MS = 600_000;
const POLL_MS = 8;

/** Runs each second, for each piece of work: the median of samples taken in turn, so that noise hits all alike. */
function ratesOf<Name extends string>(works: Record<Name, () => unknown>, sampleMs: number): Record<Name, number> {
  const sample = (work: () => unknown): number => {
    const startedAt = performance.now();
    let runs = 0;
    for (; performance.now() - startedAt < sampleMs; runs++) work();
    return (runs * 1000) / (performance.now() - startedAt);
  };
  const all = Object.entries<() => unknown>(works);
  const turns = Array.from({ length: SAMPLES }, () => all.map(([, work]) => sample(work)));
  const median = (index: number): number =>
    percentile(
      turns.flatMap((turn) => turn[index] ?? []),
      0.5,
    );
  return Object.fromEntries(all.map(([name], index) => [name, median(index)])) as Record<Name, number>;
}

function passed(verification: ReturnType<typeof verifyReplay>): Verified {
  if (!verification.ok) throw new Error(verification.error.message);
  return verification;
}

function verified(replay: Replay): Verified {
  return passed(verifyReplay(replay));
}

/** Bundled as ours is. */
async function releasedVerifier(): Promise<typeof verifyReplay> {
  const folder = join(releasedCheckout(), "packages/replay");
  const entry = { index: join(folder, "src/index.ts") };
  const outDir = join(folder, "bundled");
  await build({ ...COMMAND_BUILD, entry, outDir, noExternal: [/./], config: false, silent: true });
  return (await import(pathToFileURL(join(outDir, "index.js")).href)).verifyReplay;
}

/**
 * Two bots finish each other in under a minute, so these are of one alone. It starts at the level where a long game
 * would end up, so that a short game and a long one are the same kind of play.
 */
function soloReplay(seed: number, lengthMs: number): Replay {
  const bot = createBot({ ...BOT, seed });
  const start = { lines: 200 };
  let round = createRound({ seed, starts: [start, undefined] });
  const actions: Action[] = [];
  for (let timeMs = 0; timeMs < lengthMs; timeMs += POLL_MS) {
    const progress = advanceBot(bot, round, 0, timeMs);
    round = progress.round;
    actions.push(...progress.actions);
  }
  if (round.boards[0].piece === null) throw new Error(`The game with seed ${seed} ended early`);
  return { seed, rules: DEFAULT_RULES, players: [{ name: "Bot", start, actions }] };
}

/** One move that adds one to a counter, with undo off. */
function boardgameMove(): () => void {
  // Its entry points are folders, which an import cannot name.
  const peer: typeof import("boardgame.io/internal") = createRequire(import.meta.url)("boardgame.io/internal");
  const game: Game<{ count: number }> = {
    setup: () => ({ count: 0 }),
    moves: { add: ({ G }) => ({ count: G.count + 1 }) },
    disableUndo: true,
  };
  const reduce = peer.CreateGameReducer({ game });
  let state = peer.InitializeGame({ game, numPlayers: 2 });
  return () => {
    const { count } = state.G;
    state = reduce(state, { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID: "0" } });
    if (state.G.count !== count + 1) throw new Error("boardgame.io refused the move");
  };
}

export const engine: Section = async ({ quick }) => {
  // Or boardgame.io would run the checks that are meant for development.
  process.env.NODE_ENV = "production";
  const replays = recordReplays();
  const pieces = sum(replays.flatMap((replay) => verified(replay).boards.map((board) => board.pieces)));
  const inputs = sum(replays.flatMap(({ players }) => players.map(({ actions }) => actions.length)));
  const long = soloReplay(1, LONG_GAME_MS);
  // Ten different ones, or the processor would learn the short game's branches by heart and not the long one's.
  const shorts = Array.from({ length: 10 }, (_, index) => soloReplay(index + 2, LONG_GAME_MS / 10));
  const { actions, start } = long.players[0] as ReplayPlayer;
  const first = createRound({ seed: long.seed, starts: [start, undefined] });
  const verifyAsReleased = await releasedVerifier();

  const rates = ratesOf(
    {
      rounds: () => replays.map(verified),
      released: () => replays.map((replay) => passed(verifyAsReleased(replay))),
      singly: () => actions.reduce((round, action) => playRound(round, 0, [action]).round, first),
      boardgame: boardgameMove(),
      shorts: () => shorts.map(verified),
      long: () => verified(long),
    },
    quick ? 100 : 600,
  );
  return [
    figure("Actions for each piece", inputs / pieces),
    atLeast(1_000_000, figure("Replay verification", pieces * rates.rounds, "pieces/s")),
    figure("Replay verification", inputs * rates.rounds, "inputs/s"),
    atLeast(1, figure("Verification against version 0.1.0", rates.rounds / rates.released, "×")),
    figure("The round reducer, called once for each input", actions.length * rates.singly, "inputs/s"),
    figure("boardgame.io's reducer, on a trivial move", rates.boardgame, "inputs/s"),
    atLeast(200, figure("Verification against boardgame.io", (inputs * rates.rounds) / rates.boardgame, "×")),
    figure("Actions in the long replay", actions.length),
    // Ten, and a tenth for noise.
    atMost(11, figure("Time to verify a replay ten times as long", (shorts.length * rates.shorts) / rates.long, "×")),
  ];
};
