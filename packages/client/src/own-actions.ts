import {
  type Action,
  type ActionKind,
  actionFor,
  actionKind,
  actionTime,
  type Board,
  lockTick,
  otherSeat,
  playRound,
  type Round,
  type Seat,
} from "@shadowdrop/engine";
import { actionId, actionsAfter, type Batch, LIMITS, lastActionId } from "@shadowdrop/protocol";

const BATCH_EVERY_MS = 100;
const IDLE_TICK_MS = 1000;
const RESEND_AFTER_REFUSAL_MS = 250;

/** A player's own actions in one round: played at once, and kept until the relay's log shows them. */
export class OwnActions {
  /** The confirmed round with the unacknowledged actions on top. */
  private predicted: Round;
  private unacknowledged: Action[] = [];
  private sentCount = 0;
  /** When the unsent actions are to go, in local time. */
  private sendAt: number | null = null;
  /** Since when sent actions have gone without any acknowledgement, in local time. */
  waitingSince: number | null = null;

  constructor(
    readonly round: number,
    readonly seat: Seat,
    readonly epoch: number,
    private confirmed: Round,
  ) {
    this.predicted = confirmed;
  }

  get board(): Board {
    return this.predicted.boards[this.seat];
  }

  /** All that is unacknowledged, as one batch. */
  get outstanding(): Batch {
    const prevActionId = lastActionId(this.confirmed.boards[this.seat]);
    return { round: this.round, prevActionId, actions: this.unacknowledged };
  }

  /** Takes in the round as the log now has it. The own board comes out the same, since the two seats' actions commute. */
  confirm(round: Round, now: number): void {
    if (round === this.confirmed) return;
    // Detached only if the relay has lost what it had acknowledged, as after a restored backup. Its word stands.
    const lastId = lastActionId(round.boards[this.seat]);
    const rest = actionsAfter(this.outstanding, lastId) ?? [];
    this.confirmed = round;
    if (rest.length < this.unacknowledged.length) {
      this.sentCount = Math.max(0, this.sentCount - (this.unacknowledged.length - rest.length));
      this.waitingSince = this.sentCount > 0 ? now : null;
    }
    this.replay(rest);
  }

  /** Carries on with what this tab had not had acknowledged when it last had control, if the chain still leads there. */
  restore(saved: Batch, now: number): void {
    if (saved.round !== this.round) return;
    this.replay(actionsAfter(saved, lastActionId(this.board)) ?? []);
    this.resend(now);
  }

  /** Returns whether the input changed anything; one that does not is left out. */
  input(kind: ActionKind, roundMs: number, now: number): boolean {
    return this.append(actionFor(this.board, kind, roundMs), now);
  }

  /** Issues what a client owes without being asked: a tick for gravity's locks, receives, and proof of being there. */
  keepUp(roundMs: number, now: number): void {
    this.append(lockTick(this.board, roundMs), now);
    while (this.predicted.incoming[this.seat].length > 0 && this.input("receive", roundMs, now));
    const opponentFellAt = this.predicted.boards[otherSeat(this.seat)].toppedOutAt;
    const { timeMs } = this.board;
    const winToShow = opponentFellAt !== null && timeMs < opponentFellAt && opponentFellAt <= roundMs;
    if (winToShow || roundMs - timeMs >= IDLE_TICK_MS) this.input("tick", roundMs, now);
  }

  /** The batches that are due. Actions after `latestMs` of round time wait, as the relay would turn them back. */
  takeBatches(latestMs: number, now: number): Batch[] {
    if (this.sendAt === null || now < this.sendAt) return [];
    const batches: Batch[] = [];
    for (;;) {
      const unsent = this.unacknowledged.slice(this.sentCount, this.sentCount + LIMITS.batchActions);
      const actions = unsent.filter((action) => actionTime(action) <= latestMs);
      if (actions.length === 0) break;
      const previous = this.unacknowledged[this.sentCount - 1];
      const prevActionId = previous === undefined ? this.outstanding.prevActionId : actionId(previous);
      batches.push({ round: this.round, prevActionId, actions });
      this.sentCount += actions.length;
      this.waitingSince ??= now;
    }
    this.sendAt = this.sentCount < this.unacknowledged.length ? now + BATCH_EVERY_MS : null;
    return batches;
  }

  /** Treats everything unacknowledged as unsent. The relay ignores what it already has. */
  resend(at: number): void {
    this.sentCount = 0;
    this.waitingSince = null;
    this.sendAt = at;
  }

  turnedBack(now: number): void {
    this.resend(now + RESEND_AFTER_REFUSAL_MS);
  }

  private replay(actions: readonly Action[]): void {
    const { round, next } = playRound(this.confirmed, this.seat, actions);
    this.predicted = round;
    this.unacknowledged = actions.slice(0, next);
  }

  private append(action: Action | null, now: number): boolean {
    if (action === null) return false;
    const { round, sent } = playRound(this.predicted, this.seat, [action]);
    this.predicted = round;
    this.unacknowledged.push(action);
    // Ticks and receives go at once too: a hidden tab may have no timer to send them later.
    const kind = actionKind(action);
    const urgent = sent.length > 0 || this.board.piece === null || kind === "tick" || kind === "receive";
    this.sendAt = urgent ? now : (this.sendAt ?? now + BATCH_EVERY_MS);
    return true;
  }
}
