import { isDeepStrictEqual } from "node:util";
import { createBoard } from "@shadowdrop/engine";
import { finishOf, RUN_MODES, type RunMode, runStart } from "@shadowdrop/protocol";
import {
  decodeReplay,
  encodeBinary,
  type Replay,
  type ReplayError,
  type Verification,
  verifyReplay,
} from "@shadowdrop/replay";
import { CHALLENGE_LIMITS } from "../storage/archive/challenges/limits";
import type { VerifiedRun } from "../storage/archive/challenges/runs";
import { fingerprintOf } from "./fingerprint";
import { type Objection, objection } from "./refusals";

/** What a run has to be played on. */
export interface RunTerms {
  readonly mode: RunMode;
  readonly seed: number;
}

export type RunVerdict = { readonly run: VerifiedRun } | { readonly objection: Objection };

function invalid({ code, message }: ReplayError): RunVerdict {
  const status = code === "tooLarge" ? 413 : 400;
  return { objection: { status, code, message: `That replay cannot be used: ${message}.` } };
}

/** By its label, or without one by how it begins and ends. */
function modeOf({ mode, players }: Replay, verified: Verification): RunMode | undefined {
  if (mode !== undefined) return RUN_MODES.find((known) => known === mode);
  if (players[0]?.start?.rows?.length) return "dig";
  return verified.ok && verified.boards[0]?.toppedOutAt === null ? "sprint" : "marathon";
}

/**
 * Plays a replay of either form again, as a run on those terms, or with null on the terms that it names itself.
 * It takes as long as the replay is long, so it belongs in the replay thread.
 */
export function verifyRun(bytes: Uint8Array, terms: RunTerms | null): RunVerdict {
  const decoded = decodeReplay(bytes);
  if (!decoded.ok) return invalid(decoded.error);
  const { replay } = decoded;
  const { seed, rules } = replay;
  const [player, opponent] = replay.players;
  if (!player || opponent) return { objection: objection("notSolo") };
  if (terms && seed !== terms.seed) return { objection: objection("wrongSeed") };
  const { runActions } = CHALLENGE_LIMITS;
  if (player.actions.length > runActions)
    return invalid({ code: "tooLarge", message: `a run has at most ${runActions} actions` });

  const verified = verifyReplay(replay);
  const mode = terms?.mode ?? modeOf(replay, verified);
  if (!mode) return { objection: objection("wrongMode") };
  // Boards are compared, and not their descriptions, since there are many ways to write the same one.
  const start = runStart(mode, seed);
  const first = createBoard({ seed, start });
  if (!isDeepStrictEqual(createBoard({ seed, start: player.start }), first))
    return { objection: objection("wrongStart") };
  if (!isDeepStrictEqual(createBoard({ seed, start, rules }), first)) return { objection: objection("wrongRules") };
  if (!verified.ok) return invalid(verified.error);

  const finish = finishOf(mode, first, player.actions);
  if (!finish) return { objection: objection("unfinishedRun") };
  const { mark, actions } = finish;
  const kept = { seed, rules: first.rules, mode, players: [{ name: "", actions, ...(start.rows && { start }) }] };
  return { run: { mode, seed, mark, bytes: encodeBinary(kept), ...fingerprintOf(seed, first, actions) } };
}
