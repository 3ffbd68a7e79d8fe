import { type Guest, type Refusal, randomRoomCode, refusal } from "@shadowdrop/protocol";
import {
  decideTournament,
  dueForTournament,
  entrantOf,
  isOrganiser,
  nextStageAt,
  pairedEvent,
  signatureOf,
  standingsOf,
  swissJobOf,
  type TournamentAsking,
  type TournamentDice,
  type TournamentEntry,
  type TournamentEvent,
  type TournamentRefusal,
  type TournamentRequest,
  type TournamentState,
} from "@shadowdrop/tournament";
import { RELAY_LIMITS } from "../limits";
import { Ledger } from "../logs/ledger";
import type { Running, RunningListener } from "../logs/runner";
import type { StoredLog } from "../logs/store";
import { Refused } from "../refused";
import { lookAlike } from "../rooms/names";
import { randomId } from "../rooms/services";
import type { ClientSocket, SocketHandler, Visitor } from "../sockets/socket";
import { Chore } from "./chore";
import { Director } from "./director";
import { Followers } from "./followers";
import { TOURNAMENT, type TournamentLedger } from "./kind";
import { idOf } from "./orders";
import type { TournamentRecord, TournamentServices } from "./services";

export interface TournamentQuestion {
  readonly guest: Guest;
  readonly request: TournamentRequest;
  readonly rating?: number | null;
}

/** Once its `position` has reached a screen, that screen shows the effect. */
export type TournamentAnswer = { readonly position: number } | TournamentRefusal;

/** What the tables need not hear of at once. */
const FOR_ENTRANTS_ONLY: readonly TournamentEntry["type"][] = [
  "joined",
  "checkedIn",
  "droppedOut",
  "rejoined",
  "claimed",
  "resultHeard",
];

export function diceOf(services: Pick<TournamentServices, "random">): TournamentDice {
  return { roomCode: () => randomRoomCode(services.random), key: () => randomId(services) + randomId(services) };
}

function recordOf(tournament: TournamentState, dateOf: (relayTime: number) => number): TournamentRecord {
  const { code, settings, finishedAt } = tournament;
  const rows = finishedAt === null ? [] : standingsOf(tournament);
  const places = rows.flatMap(({ player, rank }) => {
    const entrant = entrantOf(tournament, player);
    return entrant?.botLevel === null ? { player: entrant.guest, rank } : [];
  });
  return {
    id: idOf(tournament),
    code,
    name: settings.name,
    endedAt: dateOf(finishedAt ?? 0),
    entrants: rows.length,
    places,
  };
}

/** A tournament on the relay. It has no socket, timer or database of its own. */
export class Tournament implements Running<TournamentState> {
  private readonly ledger: TournamentLedger;
  private readonly director: Director;
  private readonly followers: Followers;
  private readonly dice: TournamentDice;
  /** Pairs a stage that has fallen due, and files the places. */
  private readonly housekeeping: Chore;
  private readonly awaitingCommit = new Set<(error: Error) => void>();
  /** Those who ask while pairs are being worked out wait their turn, and then find them made. */
  private pairing: Promise<unknown> = Promise.resolve();
  private keptUntil: number;
  private isOpen = true;

  constructor(
    stored: StoredLog<TournamentState>,
    private readonly services: TournamentServices,
    private readonly listener: RunningListener,
  ) {
    this.dice = diceOf(services);
    this.ledger = new Ledger(
      TOURNAMENT,
      stored,
      services,
      { observe: () => undefined },
      {
        committed: (entries) => this.tell(entries),
        failed: (error) => this.fail(error),
      },
    );
    this.director = new Director(this.ledger, services, (decide) => this.log(decide));
    this.followers = new Followers(this.ledger, this.director.reports, services);
    this.housekeeping = new Chore(
      RELAY_LIMITS.hearEveryMs,
      () => this.keepHouse(),
      (error) => this.report(error),
    );
    this.keptUntil = services.now() + RELAY_LIMITS.idleMs;
  }

  get state(): TournamentState {
    return this.ledger.committed;
  }

  get isEmpty(): boolean {
    return this.followers.isEmpty;
  }

  isIdle(now: number): boolean {
    const { head, committed } = this.ledger;
    return now >= this.keptUntil && this.isEmpty && head === committed && TOURNAMENT.isAtRest(committed);
  }

  connect(visitor: Visitor, socket: ClientSocket): SocketHandler {
    if (!this.isOpen) throw new Refused(refusal("unavailable"));
    return this.followers.add(visitor, socket);
  }

  /** The state, once the rooms that it names exist. */
  async look(): Promise<TournamentState> {
    await this.director.opened();
    return this.state;
  }

  async request({ guest, request, rating }: TournamentQuestion): Promise<TournamentAnswer> {
    const ask = (asked: TournamentRequest, swissPairs?: TournamentAsking["swissPairs"]): TournamentRefusal | null => {
      const { dice, ledger, services } = this;
      const asking = { tournament: ledger.head, guest, now: services.now(), dice, rating, lookAlike, swissPairs };
      const decision = decideTournament(asking, asked);
      if ("code" in decision) return decision;
      this.log(() => decision, signatureOf(ledger.head, guest.id));
      return null;
    };
    const pair = (again?: boolean): Promise<TournamentRefusal | null> =>
      this.withPairs(
        (head) => isOrganiser(head, guest.id) && (again || !head.draft),
        (pairs) => ask({ type: "pair", again }, pairs),
      );
    this.keptUntil = this.services.now() + RELAY_LIMITS.idleMs;
    let refused = request.type === "pair" ? await pair(request.again) : ask(request);
    if (request.type === "keepApart" && !refused && this.ledger.head.draft?.phase === "swiss")
      refused = await pair(true);
    await this.settled();
    if (request.type === "start") await this.director.opened();
    return refused ?? { position: this.state.position };
  }

  tick(now: number): boolean {
    if (!this.isOpen) return false;
    this.director.tick(now);
    this.followers.tick();
    void this.housekeeping.runIfDue(now);
    return true;
  }

  settled(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) throw new Refused(refusal("unavailable"));
      this.awaitingCommit.add(reject);
      this.ledger.whenCommitted(() => {
        this.awaitingCommit.delete(reject);
        resolve();
      });
    });
  }

  async close(): Promise<void> {
    const settled = this.settled();
    this.isOpen = false;
    this.director.stop();
    // A failed commit has been reported, and acknowledged nothing.
    await settled.then(() => this.ledger.compact()).catch(() => null);
    this.end(null);
  }

  /** Every change goes through here, so that a fault in one tournament ends at that tournament. */
  private log(decide: (head: TournamentState) => readonly TournamentEvent[], by?: string): void {
    if (!this.isOpen) return;
    const { ledger, dice } = this;
    const at = this.services.now();
    try {
      for (const event of decide(ledger.head)) ledger.append({ ...event, at, by });
      for (let event = dueForTournament(ledger.head, at, dice); event; event = dueForTournament(ledger.head, at, dice))
        ledger.append({ ...event, at });
      ledger.commit();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Calls `use` with the Swiss pairs, if any are needed, for the tournament as it then stands. Nothing is logged meanwhile for them. */
  private withPairs<Value>(
    isWanted: (head: TournamentState) => boolean,
    use: (pairs?: TournamentAsking["swissPairs"]) => Value,
  ): Promise<Value> {
    const turn = this.pairing.then(async () => {
      for (;;) {
        const { head } = this.ledger;
        const job = this.isOpen && isWanted(head) ? swissJobOf(head) : null;
        const pairs = job ? await this.services.pair(job) : undefined;
        if (this.ledger.head.planRevision === head.planRevision) return use(pairs);
      }
    });
    this.pairing = turn.catch(() => null);
    return turn;
  }

  private async keepHouse(): Promise<void> {
    const { ledger, services } = this;
    const needsPairs = (head: TournamentState): boolean =>
      !head.draft && services.now() >= (nextStageAt(head) ?? Number.POSITIVE_INFINITY);
    this.log(() => []);
    if (needsPairs(ledger.head))
      await this.withPairs(needsPairs, (pairs) =>
        this.log((head) => (needsPairs(head) ? [pairedEvent(head, pairs)] : [])),
      );
    if (!ledger.committed.isFiled) await this.file(ledger.committed);
    if (ledger.isOverdue && this.isOpen) await ledger.compact();
  }

  private async file(tournament: TournamentState): Promise<void> {
    const placesOf = (state: TournamentState): string => JSON.stringify(recordOf(state, (time) => time));
    await this.services.archive.storeTournament(recordOf(tournament, this.services.dateOf));
    this.log((head) => (!head.isFiled && placesOf(head) === placesOf(tournament) ? [{ type: "filed" }] : []));
  }

  private tell(entries: readonly TournamentEntry[]): void {
    this.followers.committed(entries);
    if (!this.isOpen) return;
    if (entries.some(({ type }) => !FOR_ENTRANTS_ONLY.includes(type))) this.director.hurry();
    if (!this.state.isFiled) this.housekeeping.hurry();
    this.tick(this.services.now());
    this.listener.changed();
  }

  private fail(error: unknown): void {
    this.report(error);
    this.end(refusal("unavailable"));
  }

  private end(why: Refusal | null): void {
    this.isOpen = false;
    this.ledger.abandon();
    this.director.stop();
    this.followers.dismissAll(why);
    for (const reject of this.awaitingCommit) reject(new Refused(refusal("unavailable")));
    this.listener.ended();
  }

  private report(error: unknown): void {
    this.services.report(error, this.state.code);
  }
}
