import type { MatchRecord, RoundRecord, TableResult } from "@shadowdrop/protocol";
import {
  type Chunk,
  codeIn,
  type LogStore,
  ROOM,
  readSnapshot,
  type Services,
  type Snapshot,
  type StoredLog,
  TOURNAMENT,
  type TournamentArchive,
  type TournamentRecord,
} from "@shadowdrop/relay";
import { TournamentWitness } from "../invariants/tournament-witness";
import type { Witness } from "../invariants/witness";
import type { Run } from "../run/run";

/** A failure that the simulator caused. The relay may report these, and nothing else. */
export class DiskFault extends Error {}

/** One run of the relay, as far as its storage is concerned. */
export interface Caller {
  readonly isAlive: () => boolean;
  /** Runs a callback in the process: not while it is stalled, and never once it is dead. */
  readonly answer: (callback: () => void) => void;
}

type Store = "log" | "archive";

/** The log and the archive. Each takes time, keeps its calls in order, and can fail before or after it has written. */
export class Disk {
  readonly rooms = new Map<string, { snapshot: string; position: number; chunks: Chunk[] }>();
  readonly rounds = new Map<string, { readonly record: RoundRecord; readonly replay: Uint8Array }>();
  readonly matches = new Map<string, { readonly record: MatchRecord; readonly rounds: number }>();
  readonly tables = new Map<
    string,
    { readonly tournament: string; readonly stage: number; readonly result: TableResult }
  >();
  readonly tournaments = new Map<string, TournamentRecord>();
  /** Calls that would have written, whether or not they did. */
  writes = 0;
  slowestMs = 5;
  private readonly freeAt = { log: 0, archive: 0 };
  private readonly failing = { log: { until: 0, written: false }, archive: { until: 0, written: false } };

  constructor(private readonly world: Run & { readonly witness: Witness }) {}

  /** With `written`, each write takes effect and is then reported as failed. */
  fail(store: Store, ms: number, written = false): void {
    this.failing[store] = { until: this.world.disturb(ms), written };
  }

  hang(ms: number): void {
    this.freeAt.log = Math.max(this.freeAt.log, this.world.holdUp(ms));
  }

  logFor(caller: Caller): LogStore {
    return {
      create: (code, snapshot) => this.write("log", caller, () => this.create(code, snapshot)),
      load: (code) => this.call("log", caller, () => this.load(code)).finally(() => this.world.witness.loaded(code)),
      append: (code, chunk) => this.write("log", caller, () => this.append(code, chunk)),
      compact: (code, snapshot) => this.write("log", caller, () => this.compact(code, snapshot)),
      unfinished: () =>
        this.call("log", caller, () => [...this.rooms].flatMap(([code, { chunks }]) => (chunks.length ? [code] : []))),
      expire: () => Promise.reject(new Error("Expiry is the backend's job, and the simulator runs none")),
    };
  }

  archiveFor(caller: Caller): Services["archive"] & TournamentArchive {
    return {
      storeTournament: (record) => this.write("archive", caller, () => void this.tournaments.set(record.id, record)),
      storeRound: (record, replay) => this.write("archive", caller, () => this.storeRound(record, replay)),
      storeMatch: (_createdAt, record, rounds) => this.write("archive", caller, () => this.storeMatch(record, rounds)),
      storeGuest: () => this.write("archive", caller, () => undefined),
      storeTableResult: (tournament, stage, id, result) =>
        this.write("archive", caller, () => {
          const first = this.tables.get(id);
          if (first) this.world.witness.filedAgain(first, { tournament, stage, result });
          else this.tables.set(id, { tournament, stage, result });
        }),
      tableResults: (tournament, stage) =>
        this.call("archive", caller, () =>
          [...this.tables].flatMap(([id, each]) =>
            each.tournament === tournament && each.stage === stage ? [{ id, result: each.result }] : [],
          ),
        ),
    };
  }

  load(code: string): StoredLog | null {
    const room = this.rooms.get(code);
    return room ? { snapshot: room.snapshot, chunks: [...room.chunks] } : null;
  }

  append(code: string, chunk: Chunk): void {
    this.rooms.get(code)?.chunks.push(chunk);
    const { witness } = this.world;
    if (codeIn(TOURNAMENT, code)) witness.tournament?.stored(chunk);
    else witness.stored(code, chunk);
  }

  storeRound(record: RoundRecord, replay: Uint8Array): void {
    const first = this.rounds.get(record.id);
    if (first) this.world.witness.filedAgain(first, { record, replay });
    else this.rounds.set(record.id, { record, replay });
  }

  private storeMatch(record: MatchRecord, rounds: number): void {
    const before = this.matches.get(record.id);
    if (!before || (!before.record.result && before.rounds <= rounds)) this.matches.set(record.id, { record, rounds });
  }

  private create(code: string, { position, text }: Snapshot): boolean {
    if (this.rooms.has(code)) return false;
    this.rooms.set(code, { snapshot: text, position, chunks: [] });
    const { world } = this;
    if (codeIn(TOURNAMENT, code))
      world.witness.tournament = new TournamentWitness(world, readSnapshot(TOURNAMENT, text), this.tables);
    else world.witness.created(readSnapshot(ROOM, text));
    return true;
  }

  private compact(code: string, { position, text }: Snapshot): void {
    const chunks = this.rooms.get(code)?.chunks.filter(({ last }) => last > position) ?? [];
    this.rooms.set(code, { snapshot: text, position, chunks });
    this.world.count("compaction");
  }

  private write<Value>(store: Store, caller: Caller, work: () => Value): Promise<Value> {
    this.writes++;
    return this.call(store, caller, () => {
      const { until, written } = this.failing[store];
      if (this.world.now >= until) return work();
      if (written) work();
      if (store === "archive") this.world.count("failedFiling");
      else this.world.count(written ? "failedCommitWritten" : "failedCommit");
      throw new DiskFault(`The ${store} failed`);
    });
  }

  private call<Value>(store: Store, caller: Caller, work: () => Value): Promise<Value> {
    const { scheduler, chance } = this.world;
    this.freeAt[store] = Math.max(this.freeAt[store], scheduler.now + chance.between(1, this.slowestMs));
    return new Promise((resolve, reject) => {
      scheduler.after(this.freeAt[store] - scheduler.now, () => {
        // A write that was under way when the process died may have landed, or not.
        if (!caller.isAlive() && chance.happens(0.5)) return;
        try {
          const value = work();
          caller.answer(() => resolve(value));
        } catch (error) {
          caller.answer(() => reject(error));
        }
      });
    });
  }
}
