import {
  ATTEMPT_ALLOWANCE,
  type Attempt,
  type AttemptResult,
  type ChallengeBoard,
  type ChallengeBoardId,
  type ChallengeLink,
  type ChallengeQuery,
  type LinkAnswerResult,
  runStart,
} from "@shadowdrop/protocol";
import type { Backend } from "../backend/backend";
import type { OpenAttempt } from "../storage/archive/challenges/attempts";
import type { ChallengeStore } from "../storage/archive/challenges/challenge-store";
import { outcomeOf } from "../storage/archive/challenges/links";
import { idIn, type VerifiedRun } from "../storage/archive/challenges/runs";
import { dayOf, endOf, spanOf } from "../storage/archive/challenges/spans";
import { isCopy } from "./fingerprint";
import { parseDay } from "./parse-day";
import { ChallengeRefused, type Objection, objection, refuse } from "./refusals";
import type { RunTerms } from "./verify-run";

/** A replay that a player has sent. */
export interface SentRun {
  readonly player: string;
  /** The relay's time when its last byte came. Any wait after that is the server's own. */
  readonly arrivedAt: number;
  /** Rejects with a `ChallengeRefused`. */
  verify(terms: RunTerms | null): Promise<VerifiedRun>;
}

/** It goes by the time of the finish, so idling after it in the replay explains no delay, and idling before it counts. */
function timingObjection(timeMs: number, passedMs: number): Objection | null {
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  const detail = `It lasts ${seconds(timeMs)}, and ${seconds(passedMs)} had passed.`;
  if (passedMs > timeMs + ATTEMPT_ALLOWANCE.lateMs) return objection("slowMotion", detail);
  return passedMs < timeMs - ATTEMPT_ALLOWANCE.earlyMs ? objection("tooSoon", detail) : null;
}

/** Decides what enters the boards and the challenge links. All that it knows is in the archive, so any node will do. */
export class Challenges {
  private readonly store: ChallengeStore;

  constructor(private readonly backend: Pick<Backend, "archive" | "now" | "dateOf">) {
    this.store = backend.archive.challenges;
  }

  async board(board: ChallengeBoardId, query: ChallengeQuery, viewer: string | null): Promise<ChallengeBoard> {
    const { standings } = this.store;
    const today = dayOf(this.dateMs());
    if (board !== "daily") {
      const { period = "all" } = query;
      const span = spanOf(board, today, period);
      return { board, period, endsAt: endOf(span), ...(await standings.of(span, viewer)) };
    }
    const day = query.day ? parseDay(query.day) : today;
    if (day === null || day > today) refuse("unknownDay");
    const span = spanOf(board, day);
    const streak = viewer === null ? 0 : await standings.streak(viewer, today);
    const days = await standings.daysBefore(day, viewer);
    return { board, day, today, endsAt: endOf(span), ...(await standings.of(span, viewer)), streak, days };
  }

  async begin(board: ChallengeBoardId, player: string): Promise<Attempt> {
    const today = dayOf(this.dateMs());
    const { id, seed, day, tries } = await this.store.attempts.begin(player, board, today, () => this.backend.now());
    return { id, seed, start: runStart(board, seed), tries, ...(board === "daily" && { day }) };
  }

  /** A refused run leaves the attempt open. */
  async finish(attemptId: string, sent: SentRun): Promise<AttemptResult> {
    const { attempts, runs } = this.store;
    const id = idIn(attemptId) ?? refuse("unknownAttempt");
    const open = await attempts.find(id);
    const { player, board, seed } = open ?? (await runs.proved(id)) ?? refuse("unknownAttempt");
    if (player !== sent.player) refuse("notYourAttempt");
    const run = await sent.verify({ mode: board, seed });
    const objected = open && (await this.enter(open, run, sent.arrivedAt));
    // The answer is read back, as the same run may have got in first by another request.
    const proved = await runs.proved(id);
    if (!proved) throw new ChallengeRefused(objected ?? objection("copiedRun"));
    return proved.digest === run.digest ? proved.result : refuse("attemptUsed");
  }

  async link(linkId: string, viewer: string | null): Promise<ChallengeLink | null> {
    const id = idIn(linkId);
    return id === null ? null : this.store.links.find(id, viewer);
  }

  /** Resolves to its id. */
  async makeLink({ player, verify }: SentRun): Promise<string> {
    const run = await verify(null);
    if (await this.isAnothers(run, player)) refuse("copiedRun");
    return this.store.links.make(player, run, this.dateMs());
  }

  async answerLink(linkId: string, { player, verify }: SentRun): Promise<LinkAnswerResult> {
    const { id, mode, seed, maker } = (await this.link(linkId, player)) ?? refuse("unknownLink");
    if (maker.player === player) refuse("ownLink");
    const run = await verify({ mode, seed });
    if (await this.isAnothers(run, player)) refuse("copiedRun");
    if ((await this.store.links.answer(id, player, run, this.dateMs())) === "full") refuse("linkFull");
    const link = (await this.link(id, player)) ?? refuse("unknownLink");
    return { mark: run.mark, outcome: outcomeOf(mode, run.mark, maker.mark), link };
  }

  private async enter(attempt: OpenAttempt, run: VerifiedRun, arrivedAt: number): Promise<Objection | null> {
    if (await this.isAnothers(run, attempt.player)) return objection("copiedRun");
    const objected = timingObjection(run.mark, arrivedAt - attempt.began_at);
    if (!objected) await this.store.entries.enter(attempt, run, this.dateMs(arrivedAt));
    return objected;
  }

  /** A player's own runs are left out: whoever can retime one of those could as well retime one that was never sent. */
  private async isAnothers(run: VerifiedRun, player: string): Promise<boolean> {
    return (await this.store.runs.alike(run, player)).some((other) => isCopy(run, other));
  }

  private dateMs(relayTime: number = this.backend.now()): number {
    return Math.floor(this.backend.dateOf(relayTime));
  }
}
