import { playBotRound } from "@shadowdrop/bot";
import {
  type Action,
  type ActionKind,
  actionKind,
  actionTime,
  createRound,
  DEFAULT_RULES,
  otherSeat,
  type Pair,
  playRound,
  type Result,
  resultOf,
  SEATS,
} from "@shadowdrop/engine";
import type { Replay } from "@shadowdrop/replay";
import { OwnActions } from "../../../packages/client/src/own-actions";

export const BOT = { level: 4, piecesPerSecond: 2 } as const;
const SEEDS = 24;

export interface RecordedBatch {
  /** The round time at which a client sends it. */
  readonly atMs: number;
  /** How many of the opponent's batches must have arrived first, because it takes an attack from one. */
  readonly after: number;
  readonly prevActionId: number;
  readonly actions: readonly Action[];
}

/** A round between two bots, as each one's client would send it. */
export interface Recording {
  readonly seed: number;
  readonly batches: Pair<readonly RecordedBatch[]>;
  readonly result: Result;
}

export function recordReplays(count: number = SEEDS, piecesPerSecond: number = BOT.piecesPerSecond): Replay[] {
  return Array.from({ length: count }, (_, index) => {
    const seed = index + 1;
    const { actions, result, round } = playBotRound({ seed, levels: [BOT.level, BOT.level], piecesPerSecond });
    if (result.reason !== "topOut" || round.boards.every((board) => board.rowsReceived === 0))
      throw new Error(`The round with seed ${seed} is no fair workload: it had no attack, or no top-out`);
    return {
      seed,
      rules: DEFAULT_RULES,
      result,
      players: SEATS.map((seat) => ({ name: "Bot", actions: actions[seat] })),
    };
  });
}

/** Cuts a round into batches with the client's own chain, so that the load has the rhythm of real clients. */
function recordingOf({ seed, players }: Replay): Recording {
  let round = createRound({ seed });
  const chains = [new OwnActions(1, 0, 0, round), new OwnActions(1, 1, 0, round)] as const;
  const batches: Pair<RecordedBatch[]> = [[], []];
  const played: [number, number] = [0, 0];
  const lastAttack: [number, number] = [0, 0];
  for (let atMs = 0; ; atMs++) {
    for (const seat of SEATS) {
      const action = players[seat]?.actions[played[seat]];
      if (action !== undefined && actionTime(action) === atMs) {
        if (!chains[seat].input(actionKind(action) as ActionKind, atMs, atMs))
          throw new Error(`The client left out action ${action} of the round with seed ${seed}`);
        played[seat]++;
      }
      for (const { prevActionId, actions } of chains[seat].takeBatches(atMs, atMs)) {
        const receives = actions.some((each) => actionKind(each) === "receive");
        batches[seat].push({ atMs, after: receives ? lastAttack[otherSeat(seat)] : 0, prevActionId, actions });
        const progress = playRound(round, seat, actions);
        if (progress.sent.length > 0) lastAttack[seat] = batches[seat].length;
        round = progress.round;
        for (const chain of chains) chain.confirm(round, atMs);
        const result = resultOf(round);
        if (result) return { seed, batches, result };
      }
    }
  }
}

export function recordRounds(count?: number, piecesPerSecond?: number): Recording[] {
  return recordReplays(count, piecesPerSecond).map(recordingOf);
}
