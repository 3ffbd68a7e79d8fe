import { isDeepStrictEqual } from "node:util";
import { decodeEntries, type Frame, type TableResult, type TournamentMessage } from "@shadowdrop/protocol";
import type { Chunk } from "@shadowdrop/relay";
import {
  isOpen,
  isOrganiser,
  reduceTournament,
  stageInPlay,
  type TournamentEntry,
  type TournamentState,
  tableAt,
} from "@shadowdrop/tournament";
import type { Run } from "../run/run";

type FiledResults = ReadonlyMap<string, { readonly result: TableResult }>;

/** Sees every write and frame of one tournament, and checks each as it happens. */
export class TournamentWitness {
  /** By position. */
  readonly states: TournamentState[];
  onStored: ((entry: TournamentEntry) => void) | null = null;
  /** When the tables last had something new to hear, in true time. */
  changedAt = 0;

  constructor(
    private readonly world: Run,
    created: TournamentState,
    private readonly filed: FiledResults,
  ) {
    this.states = [created];
  }

  get state(): TournamentState {
    return this.states.at(-1) as TournamentState;
  }

  tableIdOf(stage: number, table: number): string {
    return `${this.state.code}-${this.state.createdAt}-${stage}-${table}`;
  }

  stored({ first, bytes }: Chunk): void {
    const { world } = this;
    if (first !== this.states.length)
      world.violate("One log", `the tournament's entry ${first} came after ${this.state.position}`);
    for (const entry of decodeEntries(bytes) as TournamentEntry[]) {
      if (world.trace) world.note(`tournament ${this.states.length} ${JSON.stringify(entry)}`);
      const fault = this.faultIn(entry, this.state);
      if (fault) world.violate("Nothing lost or doubled", fault);
      this.states.push(reduceTournament(this.state, entry));
      this.changedAt = world.now;
      this.onStored?.(entry);
    }
  }

  told(guest: string, frame: Frame): void {
    if (typeof frame !== "string") return;
    const { world, state } = this;
    const message: TournamentMessage = JSON.parse(frame);
    if (message.type !== "tournament" && message.type !== "news") return;
    const position = message.type === "news" ? message.first + message.entries.length - 1 : message.tournament.position;
    if (position > state.position)
      world.violate("Commit, then tell", `${position} was told with ${state.position} stored`);
    const hasSecrets = frame.includes(state.secrets?.key ?? "") || frame.includes('"pairings":[{');
    if (hasSecrets && !isOrganiser(state, guest))
      world.violate("Private pairs", `${guest} was told what only organisers may know`);
  }

  private faultIn(entry: TournamentEntry, before: TournamentState): string | null {
    if (entry.type === "stageStarted") {
      const seated = entry.tables.flatMap(({ players }) => players.filter((id) => id !== null));
      if (stageInPlay(before) || !before.draft) return "a stage started that was not due";
      return new Set(seated).size === seated.length ? null : "someone has two tables";
    }
    if (entry.type !== "resultHeard") return null;
    const table = tableAt(before, entry);
    if (!table || !isOpen(table)) return "a table was given a second result";
    const { source: _source, ...heard } = entry.result;
    const filed = this.filed.get(this.tableIdOf(entry.stage, entry.table))?.result;
    return isDeepStrictEqual(heard, filed) ? null : "a result is not the one in storage";
  }
}
