import { type Action, actionTime, type Board, type InputKind, packAction, type Seat } from "@shadowdrop/engine";
import type { Run } from "../run/run";
import type { History } from "./history";
import type { SeenPage } from "./seen";

/** One page's unbroken control of one seat in one round. */
interface Stint {
  readonly page: SeenPage;
  readonly round: number;
  readonly seat: Seat;
  readonly epoch: number;
  readonly inputs: Action[];
  drawn: Board;
}

/** What players pressed and saw on their own boards, known only through the session's public face. */
export class Moves {
  private readonly stints: Stint[] = [];
  private readonly latest = new WeakMap<SeenPage, Stint>();

  constructor(
    private readonly world: Run,
    private readonly historyOf: (code: string) => History,
  ) {}

  drawn(page: SeenPage, board: Board): void {
    const { room, seat } = page.view;
    const round = room?.round?.number;
    const epoch = seat === null ? undefined : room?.seats[seat]?.epoch;
    if (seat === null || round === undefined || epoch === undefined) return;
    const stint = this.latest.get(page);
    if (stint?.round !== round || stint.epoch !== epoch) {
      const next = { page, round, seat, epoch, inputs: [], drawn: board };
      this.stints.push(next);
      this.latest.set(page, next);
      return;
    }
    const before = stint.drawn;
    if (board.timeMs < before.timeMs || board.pieces < before.pieces || board.score < before.score) {
      const detail = `${page.device.guest.name}'s board went from ${before.timeMs} ms to ${board.timeMs} ms`;
      this.world.violate("No rollback", detail);
    }
    stint.drawn = board;
  }

  played(page: SeenPage, kind: InputKind, after: Board): void {
    this.latest.get(page)?.inputs.push(packAction(after.timeMs, kind));
  }

  /**
   * Every input is in the log, reloads or not. Only the end of the round, or another tab taking the seat,
   * may cut off those that had not arrived by then.
   */
  audit(): void {
    const { world } = this;
    for (const { page, round, seat, epoch, inputs } of this.stints) {
      const history = this.historyOf(page.code);
      const tab = history.at(epoch).seats[seat]?.controller?.tab;
      let reachedMs = -1;
      let reloadedAtMs = Number.POSITIVE_INFINITY;
      for (let position = epoch; position <= history.room.position; position++) {
        const room = history.at(position);
        if (room.seats[seat]?.controller?.tab !== tab) break;
        if (room.round?.number !== round) continue;
        reachedMs = room.round.play.boards[seat].timeMs;
        if (room.seats[seat]?.epoch !== epoch) reloadedAtMs = Math.min(reloadedAtMs, reachedMs);
      }
      const logged = new Set(history.actions(round, seat));
      const due = inputs.filter((input) => actionTime(input) <= reachedMs);
      if (due.some((input) => actionTime(input) > reloadedAtMs)) world.count("movesAcrossReload");
      const lost = due.find((input) => !logged.has(input));
      if (lost === undefined) continue;
      world.violate("No move lost", `${page.device.guest.name}'s input at ${actionTime(lost)} ms of round ${round}`);
    }
  }
}
