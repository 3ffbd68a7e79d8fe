import type { TournamentSession } from "@shadowdrop/client";
import { liveRound } from "@shadowdrop/protocol";
import {
  entryOf,
  extraTimeWith,
  isOpen,
  obstacleToPairing,
  stageInPlay,
  type TournamentRequest,
  type TournamentState,
  tablesToChoose,
  takesEntries,
} from "@shadowdrop/tournament";
import type { Victim } from "../faults";
import { Person } from "../person";
import { Schemer } from "../schemer";
import type { Device } from "../world/device";
import type { Tab } from "../world/page";
import type { World } from "../world/world";
import { follow } from "./follower";

const THINK_MS = 700;

/** Someone with a tournament's page open, who goes only by what it shows. */
abstract class Participant implements Victim {
  readonly session: TournamentSession;
  /** Once set, nobody makes more work. */
  isWindingUp = false;

  constructor(
    protected readonly world: World,
    readonly device: Device,
    code: string,
  ) {
    this.session = follow(device, code);
    const think = (): void => {
      const { tournament, connection } = this.session.view;
      const request = tournament && connection === "live" && !device.isAsleep && this.wish(tournament);
      if (request) void this.session.request(request);
      world.scheduler.after(THINK_MS, think);
    };
    world.scheduler.after(world.chance.between(0, THINK_MS), think);
  }

  load(_tab?: Tab): void {}

  goAway(_ms: number): void {}

  protected abstract wish(tournament: TournamentState): TournamentRequest | null;
}

/** Enters, goes to each table that is theirs, and plays there as anyone in a room does. Some scheme, and some stay away. */
export class Entrant extends Participant {
  private readonly Kind = this.world.chance.happens(0.2) ? Schemer : Person;
  private readonly missRate = this.world.chance.pick([0, 0, 0, 0.3, 1]);
  private table: { readonly room: string; readonly person: Person | null } | null = null;

  override load(tab?: Tab): void {
    this.table?.person?.load(tab);
  }

  override goAway(ms: number): void {
    this.table?.person?.goAway(ms);
  }

  protected wish(tournament: TournamentState): TournamentRequest | null {
    const { chance } = this.world;
    const entry = entryOf(tournament, this.device.guest.id);
    if (!entry) return takesEntries(tournament) ? { type: "join" } : null;
    const tables = tournament.stages.at(-1)?.tables ?? [];
    const index = tables.findIndex((table) => isOpen(table) && table.players.includes(entry.id));
    const room = tables[index]?.room ?? null;
    if (room === null || this.session.view.reports[index + 1]) this.goTo(room);
    if (this.isWindingUp || tournament.stages.length === 0) return null;
    if (entry.out) return chance.happens(0.1) ? { type: "rejoin" } : null;
    return chance.happens(0.002) ? { type: "withdraw" } : null;
  }

  private goTo(room: string | null): void {
    const { world, device } = this;
    if (room === (this.table?.room ?? null)) return;
    // A round in play is finished, even at a table that the organiser has settled.
    if (this.table?.person && liveRound(world.witness.historyOf(this.table.room).room)) return;
    this.table?.person?.retire();
    const comes = room !== null && !world.chance.happens(this.missRate);
    const person = comes ? new this.Kind(world, device, { code: room, isClub: false, isOver: false }, true) : null;
    this.table = room === null ? null : { room, person };
  }
}

/** There are two, who do not look at each other. */
export class Organiser extends Participant {
  protected wish(tournament: TournamentState): TournamentRequest | null {
    const { chance } = this.world;
    const { stages, draft, settings, finishedAt } = tournament;
    const stage = stageInPlay(tournament);
    const [unchosen] = tablesToChoose(tournament);
    if (unchosen) return { type: "correct", ...unchosen.place, score: [0, 0], winner: chance.pick([0, 1] as const) };
    if (stage?.clock?.running === false)
      return chance.happens(0.2) ? { type: "clock", command: { type: "start" } } : null;
    const meddling = this.isWindingUp ? null : this.meddling(tournament);
    if (meddling || stage || finishedAt !== null) return meddling;
    if (stages.length === 0 && this.world.now < 3000) return null;
    if (obstacleToPairing(tournament)?.code === "tooFewEntrants") return this.isWindingUp ? { type: "end" } : null;
    if (settings.breakMs !== null && stages.length > 0) return null;
    return { type: draft ? "start" : "pair" };
  }

  private meddling(tournament: TournamentState): TournamentRequest | null {
    const { chance, machine } = this.world;
    const { stages, draft } = tournament;
    if (draft?.field.length && chance.happens(0.3)) {
      const players = [chance.pick(draft.field), chance.pick(draft.field)] as const;
      return chance.happens(0.5)
        ? { type: "swap", players, swaps: draft.swaps.length }
        : { type: "keepApart", players };
    }
    const stage = stages.at(-1);
    if (stage?.phase === "bracket" && stages.length > 1 && chance.happens(0.01))
      return { type: "correct", stage: stages.length - 1, table: 1, score: [0, 1], unseat: true };
    if (!stage || !chance.happens(0.015)) return null;
    const table = chance.between(1, stage.tables.length);
    const extended = stage.tables[table - 1];
    return chance.pick<TournamentRequest>([
      { type: "clock", command: { type: "pause" } },
      { type: "clock", command: { type: "set", ms: chance.between(0, 20_000) } },
      { type: "extraTime", table, ms: extended ? extraTimeWith(stage, extended, 10_000, machine.now()) : 0 },
      {
        type: "correct",
        stage: chance.between(1, stages.length),
        table,
        score: chance.pick([
          [1, 0],
          [0, 1],
        ] as const),
        unseat: true,
      },
    ]);
  }
}
