import {
  type Capacity,
  codeIn,
  keyOf,
  type Owner,
  type Questions,
  RELAY_LIMITS,
  Refused,
  type Runner,
} from "@shadowdrop/relay";
import type { Logger } from "pino";
import { causeOf, Outage } from "../storage/outage";
import { refusalIn } from "../storage/redis/redis-access";
import { OwnedElsewhere, type RedisLog } from "../storage/redis/redis-log";
import { BEAT_EVERY_MS } from "./lease-scripts";
import type { Membership, MembershipListener } from "./membership";
import { decodeParcel, encodeParcel } from "./parcel";
import { RemoteNode } from "./remote-node";

/** Loading a room plays its log again, so a dead node's rooms are taken in portions, with play in between. */
const ADOPTED_IN_A_BEAT = 200;
const NEXT_PORTION_MS = 50;
const MOST_TRIES = 3;

type RunnerOf<Asked extends Questions> = Runner & Owner<Asked>;

/** Keeps one process in the cluster: renews its lease, follows its peers, and adopts what those that die were running. */
export class ClusterNode implements MembershipListener {
  /** Those that there were at the last beat, this one included. */
  nodes: ReadonlySet<string> = new Set();
  private readonly peers = new Map<string, RemoteNode>();
  private timer: NodeJS.Timeout | undefined;
  private beating: Promise<void> = Promise.resolve();
  private isLeaving = false;
  private hasMoreToAdopt = false;
  /** Redis's refusals that have been logged since the node last held a lease. */
  private readonly refusals = new Set<string>();

  constructor(
    private readonly membership: Membership,
    private readonly log: RedisLog,
    /** One for each kind of logged thing. */
    private readonly runners: readonly Runner[],
    private readonly capacity: Capacity,
    private readonly logger: Logger,
  ) {
    for (const runner of runners) {
      // If Redis is away the lease ends too, and that disowns everything.
      runner.watch((code, state) => state ?? log.disown(keyOf(runner.kind, code)).catch(() => null));
    }
  }

  /** The sockets here whose rooms run elsewhere. */
  get forwardedSockets(): number {
    return [...this.peers.values()].reduce((sum, peer) => sum + peer.sockets.size, 0);
  }

  /** Rejects if the first beat fails. */
  async join(): Promise<void> {
    await this.beat();
    this.schedule();
  }

  /** `handOver` closes the rooms, which can write for as long as it runs. */
  async leave(handOver: () => Promise<void>): Promise<void> {
    this.isLeaving = true;
    clearTimeout(this.timer);
    await Promise.all([handOver(), this.beating]);
    for (const peer of this.peers.values()) peer.flush();
    await this.membership.leave();
    this.endPeers();
  }

  /** A node's runner of the kind that `own` runs here. */
  reach<Asked extends Questions>(node: string, own: RunnerOf<Asked>): Owner<Asked> {
    if (this.membership.id === null) throw new Outage(new Error("This node has no lease"));
    return node === this.membership.id ? own : this.peer(node).ownerLike(own);
  }

  /** Works with whichever node runs that thing. If none does, this one claims it, or the one that `claimant` names. */
  async atOwner<Asked extends Questions, Value>(
    own: RunnerOf<Asked>,
    code: string,
    work: (owner: Owner<Asked>) => Promise<Value>,
    claimant?: () => Promise<string | null>,
  ): Promise<Value> {
    const ownerNow = (): Promise<string | null> => this.log.ownerOf(keyOf(own.kind, code));
    const workAt = (node: string | null): Promise<Value> => work(node === null ? own : this.reach(node, own));
    let node = own.running.has(code) ? null : ((await ownerNow()) ?? (await claimant?.()) ?? null);
    // What is only being read changes hands often, so the owner may be another by the time it is asked.
    for (let tries = 1; ; tries++) {
      try {
        return await workAt(node);
      } catch (error) {
        if (tries === MOST_TRIES || !(error instanceof Refused && error.refusal.code === "unavailable")) throw error;
        const next = error instanceof OwnedElsewhere ? error.owner : node && (await ownerNow());
        if (next === node) throw error;
        node = next;
      }
    }
  }

  received(parcel: Buffer): void {
    try {
      const { from, letters } = decodeParcel(parcel);
      const peer = this.peer(from);
      for (const letter of letters) peer.receive(letter);
    } catch (error) {
      this.report(error);
    }
  }

  lapsed(cause: unknown): void {
    const told = refusalIn(cause) ?? causeOf(cause);
    this.refusals.add(told);
    this.logger.warn({ cause: told, rooms: this.runningCount }, "This node has lost its lease");
    this.nodes = new Set();
    this.endPeers();
    for (const runner of this.runners) for (const code of runner.running.keys()) void this.drop(runner, code);
  }

  private get runningCount(): number {
    return this.runners.reduce((sum, { running }) => sum + running.size, 0);
  }

  private async drop(runner: Runner, code: string): Promise<void> {
    const thing = runner.running.get(code);
    // Releasing one that is still loading only waits for that.
    while (runner.running.get(code) === thing) await runner.release(code).catch(() => null);
  }

  private adopt(key: string): void {
    for (const runner of this.runners) {
      const code = codeIn(runner.kind, key);
      if (code !== null) runner.snapshot(code).catch((error) => this.report(error, code));
    }
  }

  private schedule(): void {
    if (this.isLeaving) return;
    const waitMs = this.hasMoreToAdopt ? NEXT_PORTION_MS : BEAT_EVERY_MS;
    this.hasMoreToAdopt = false;
    this.timer = setTimeout(() => {
      this.beating = this.beat()
        .catch((error) => this.beatFailed(error))
        .then(() => this.schedule());
    }, waitMs);
  }

  private beatFailed(error: unknown): void {
    const refusal = refusalIn(error);
    const level = refusal === null || this.refusals.has(refusal) ? "debug" : "warn";
    this.logger[level]({ cause: refusal ?? causeOf(error) }, "The lease could not be renewed");
    if (refusal !== null) this.refusals.add(refusal);
  }

  private async beat(): Promise<void> {
    const { membership } = this;
    const isJoining = membership.id === null;
    // A peer first heard from during the beat may have joined after Redis made its list.
    const known = [...this.peers.keys()];
    const space = this.capacity.isFull ? 0 : Math.max(0, RELAY_LIMITS.roomsInMemory - this.runningCount);
    const { nodes, orphans } = await membership.beat(Math.min(space, ADOPTED_IN_A_BEAT));
    this.refusals.clear();
    this.nodes = nodes;
    this.hasMoreToAdopt = orphans.length === ADOPTED_IN_A_BEAT;
    if (isJoining) this.logger.info({ node: membership.id, nodes: nodes.size }, "Joined the cluster");
    for (const node of known) if (!nodes.has(node)) this.endPeer(node);
    if (orphans.length > 0) this.logger.info({ rooms: orphans.length }, "Adopting rooms that have no owner");
    for (const key of orphans) this.adopt(key);
  }

  private peer(node: string): RemoteNode {
    const known = this.peers.get(node);
    if (known) return known;
    const from = this.membership.id ?? "";
    const peer: RemoteNode = new RemoteNode({
      owners: this.runners,
      send: async (letters) => {
        const arrived = await this.membership.publish(node, encodeParcel({ from, letters }));
        if (!arrived && this.peers.get(node) === peer) this.endPeer(node);
      },
      report: (error) => this.report(error),
    });
    this.peers.set(node, peer);
    return peer;
  }

  private endPeer(node: string): void {
    const peer = this.peers.get(node);
    this.peers.delete(node);
    peer?.end();
  }

  private endPeers(): void {
    for (const node of this.peers.keys()) this.endPeer(node);
  }

  private report(error: unknown, room?: string): void {
    if (!(error instanceof Refused)) this.logger.error({ err: error, room }, "Work for the cluster failed");
  }
}
