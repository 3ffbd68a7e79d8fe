import { SEATS } from "@shadowdrop/engine";
import { LIMITS, type LoggedEvent, liveRound, type Request, type RoomState } from "@shadowdrop/protocol";
import { BoundedWaits } from "./bounded-waits";
import { EarnedResults } from "./earned-results";
import type { History } from "./history";
import type { SeenWorld } from "./seen";

const LOOK_EVERY_MS = 500;
/** For the relay to notice that a seat is late, and to store that. */
const NOTICE_MS = 1500;

/** Holds one room to the promise that only play wins. */
export class FairPlay {
  private readonly results = new EarnedResults();
  private readonly waits = new BoundedWaits();

  constructor(
    private readonly world: SeenWorld,
    private readonly history: History,
  ) {
    this.look();
  }

  asked(guest: string, request: Request): void {
    this.results.asked(guest, request);
  }

  loaded(): void {
    const { members } = this.history.room;
    if (members.some(({ absentSince }) => absentSince === null))
      this.results.restarted(this.world.machine.now() - NOTICE_MS);
  }

  stored(event: LoggedEvent, before: RoomState): void {
    this.waits.saw(event, before);
    // A table's clock and waits are its tournament's, and have scenarios of their own.
    const fault = before.table ? null : this.results.faultIn(event, before);
    if (fault) this.world.violate("Only play wins", fault);
  }

  private look(): void {
    const { world } = this;
    const { room } = this.history;
    world.scheduler.after(LOOK_EVERY_MS, () => this.look());
    if (!world.machine.isRunning(room.code) || world.now < world.excusedUntil + NOTICE_MS) {
      this.waits.reset();
      return;
    }
    const now = world.machine.now();
    const overlong = room.table ? null : this.waits.faultAfter(LOOK_EVERY_MS, room, now);
    if (overlong) world.violate("Bounded waits", overlong);

    const round = liveRound(room);
    if (!round) return;
    for (const seat of SEATS) {
      const { timeMs, toppedOutAt } = round.play.boards[seat];
      const silentMs = now - round.startsAt - Math.max(0, timeMs);
      if (toppedOutAt === null && silentMs > LIMITS.silenceMs + NOTICE_MS && !round.lateness[seat].late) {
        world.violate("Excused in proportion", `seat ${seat} has been silent for ${silentMs} ms, and is not late`);
      }
    }
  }
}
