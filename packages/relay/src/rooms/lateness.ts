import { type Attack, type Pair, SEATS, type Seat } from "@shadowdrop/engine";
import { type Lateness, LIMITS, type RoomRound } from "@shadowdrop/protocol";

function isSilent({ play, startsAt }: RoomRound, seat: Seat, now: number): boolean {
  return now - startsAt - Math.max(0, play.boards[seat].timeMs) > LIMITS.silenceMs;
}

/** Whether an attack is waiting or a player has topped out. Then every tick counts. */
export function isTense({ play: { boards, incoming } }: RoomRound): boolean {
  return SEATS.some((seat) => incoming[seat].length > 0 || boards[seat].toppedOutAt !== null);
}

/** Whether there will be nothing to measure up to that time, unless the round turns tense. */
export function isPunctualUntil(round: RoomRound, time: number): boolean {
  return !isTense(round) && SEATS.every((seat) => !round.lateness[seat].late && !isSilent(round, seat, time));
}

/** Counts how long each seat of one round has been late. Only whole seconds and changes of state reach the log. */
export class LatenessMeter {
  readonly round: number;
  private readonly spentMs: [number, number];
  private readonly firstSeen = new WeakMap<Attack, number>();

  constructor(
    round: RoomRound,
    private measuredAt: number,
  ) {
    this.round = round.number;
    this.spentMs = [round.lateness[0].spentMs, round.lateness[1].spentMs];
  }

  /** An attack's wait starts once it is committed, since nobody can take it before. */
  noteAttacks(committed: RoomRound, now: number): void {
    for (const incoming of committed.play.incoming) {
      for (let i = incoming.length - 1; i >= 0 && !this.firstSeen.has(incoming[i] as Attack); i--) {
        this.firstSeen.set(incoming[i] as Attack, now);
      }
    }
  }

  /** The seats' lateness, if it is news. */
  measure(round: RoomRound, now: number, excused: boolean): Pair<Lateness> | null {
    const elapsedMs = now - this.measuredAt;
    this.measuredAt = now;
    const late = [this.isLate(round, 0, now) && !excused, this.isLate(round, 1, now) && !excused] as const;
    let news = false;
    for (const seat of SEATS) {
      const logged = round.lateness[seat];
      if (late[seat] && logged.late) this.spentMs[seat] += elapsedMs;
      news ||= late[seat] !== logged.late || Math.floor(this.spentMs[seat] / 1000) > Math.floor(logged.spentMs / 1000);
    }
    if (!news) return null;
    return [
      { late: late[0], spentMs: this.spentMs[0] },
      { late: late[1], spentMs: this.spentMs[1] },
    ];
  }

  private isLate(round: RoomRound, seat: Seat, now: number): boolean {
    if (round.play.boards[seat].toppedOutAt !== null) return false;
    const oldest = round.play.incoming[seat][0];
    const oldestSince = (oldest && this.firstSeen.get(oldest)) ?? now;
    return isSilent(round, seat, now) || now - oldestSince > LIMITS.untakenAttackMs;
  }
}
