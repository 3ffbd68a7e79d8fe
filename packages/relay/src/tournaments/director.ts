import { randomRoomCode } from "@shadowdrop/protocol";
import {
  hearResult,
  isOpen,
  stageInPlay,
  type TablePlace,
  type TournamentEvent,
  type TournamentState,
  tableAt,
} from "@shadowdrop/tournament";
import { RELAY_LIMITS } from "../limits";
import { Refused } from "../refused";
import { Chore } from "./chore";
import type { TournamentLedger } from "./kind";
import { orderFor, tableIdOf, tablesToDirect } from "./orders";
import { Reports } from "./reports";
import type { TournamentServices } from "./services";

/** Logs what follows from the tournament as it stands at that moment, unless it has left memory. */
export type Logging = (decide: (head: TournamentState) => readonly TournamentEvent[]) => void;

/**
 * Keeps a tournament's tables in line with it, and brings it their results. It tells each open table everything every
 * second, and asks storage as often, so no message is ever owed: a crash or a lost one costs only time.
 */
export class Director {
  readonly reports = new Reports();
  private readonly directing: Chore;
  /** Apart from that, so that a database which is away does not hold up the clock. */
  private readonly hearing: Chore;
  private isStopped = false;

  constructor(
    private readonly ledger: TournamentLedger,
    private readonly services: TournamentServices,
    private readonly log: Logging,
  ) {
    const failed = (error: unknown): void => this.report(error);
    this.directing = new Chore(RELAY_LIMITS.directEveryMs, () => this.directAll(), failed);
    this.hearing = new Chore(RELAY_LIMITS.hearEveryMs, () => this.hear(), failed);
  }

  tick(now: number): void {
    void this.directing.runIfDue(now);
    void this.hearing.runIfDue(now);
  }

  /** The tables have something new to hear. */
  hurry(): void {
    this.directing.hurry();
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Resolves once every open table's room exists, or could not be opened just now. */
  async opened(): Promise<void> {
    const isOpened = (): boolean => {
      const { stages } = this.ledger.committed;
      return (
        stages.at(-1)?.tables.every((table, index) => !isOpen(table) || this.reports.has(stages.length, index + 1)) ??
        true
      );
    };
    // A run that was under way may have begun before the stage did, and a table that was moved takes another.
    for (let runs = 0; runs < 3 && !isOpened(); runs++) {
      this.hurry();
      await this.directing.runIfDue(this.services.now());
    }
  }

  /** A few at a time, with play in between. */
  private async directAll(): Promise<void> {
    const places = tablesToDirect(this.ledger.committed);
    while (places.length > 0 && !this.isStopped) {
      const some = places.splice(0, RELAY_LIMITS.tablesAtOnce);
      await Promise.all(some.map((place) => this.direct(place).catch((error) => this.report(error))));
      await new Promise<void>((resolve) => this.services.defer(resolve));
    }
  }

  private async direct(place: TablePlace): Promise<void> {
    const order = orderFor(this.ledger.committed, place);
    if (!order) return;
    const answer = await this.services.direct(order);
    if (answer !== "taken") this.reports.note(place.stage, place.table, answer);
    this.log((head) => {
      const table = tableAt(head, place);
      if (order.isClosed) return table?.isClosing ? [{ type: "tableClosed", ...place }] : [];
      const mustMove = answer === "taken" && table?.room === order.room;
      return mustMove ? [{ type: "tableMoved", ...place, room: randomRoomCode(this.services.random) }] : [];
    });
  }

  private async hear(): Promise<void> {
    const tournament = this.ledger.committed;
    const tables = stageInPlay(tournament)?.tables;
    if (!tables) return;
    const stage = tournament.stages.length;
    const stored = new Map(
      (await this.services.archive.tableResults(tournament.code, stage)).map(({ id, result }) => [id, result]),
    );
    for (const [index, table] of tables.entries()) {
      const place = { stage, table: index + 1 };
      const result = isOpen(table) && stored.get(tableIdOf(tournament, place));
      if (result) this.log((head) => hearResult(head, place, result));
    }
  }

  private report(error: unknown): void {
    // A room that refuses has reported its own cause.
    if (!(error instanceof Refused)) this.services.report(error, this.ledger.committed.code);
  }
}
