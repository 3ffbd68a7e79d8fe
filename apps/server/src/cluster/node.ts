import type { Relay, Room } from "@shadowdrop/relay";
import { RELAY_LIMITS, Refused } from "@shadowdrop/relay";
import type { Logger } from "pino";
import { causeOf, Outage } from "../storage/outage";
import { BEAT_EVERY_MS } from "./lease-scripts";
import type { Membership, MembershipListener } from "./membership";
import { decodeParcel, encodeParcel } from "./parcel";
import { type Owner, RemoteNode } from "./remote-node";

/** Loading a room plays its log again, so a dead node's rooms are taken in portions, with play in between. */
const ADOPTED_IN_A_BEAT = 200;
const NEXT_PORTION_MS = 50;

/** Keeps one relay in the cluster: renews its lease, follows its peers, and adopts the rooms of those that die. */
export class ClusterNode implements MembershipListener {
  /** How many there were at the last beat, this one included. */
  nodeCount = 0;
  private readonly peers = new Map<string, RemoteNode>();
  private timer: NodeJS.Timeout | undefined;
  private beating: Promise<void> = Promise.resolve();
  private isLeaving = false;
  private hasMoreToAdopt = false;

  constructor(
    private readonly membership: Membership,
    private readonly relay: Relay,
    private readonly logger: Logger,
  ) {}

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

  reach(node: string): Owner {
    if (this.membership.id === null) throw new Outage(new Error("This node has no lease"));
    return node === this.membership.id ? this.relay : this.peer(node);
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
    this.logger.warn({ cause: causeOf(cause), rooms: this.relay.rooms.size }, "This node has lost its lease");
    this.nodeCount = 0;
    this.endPeers();
    for (const [code, room] of this.relay.rooms) void this.drop(code, room);
  }

  private async drop(code: string, room: Room): Promise<void> {
    // Releasing a room that is still loading only waits for that.
    while (this.relay.rooms.get(code) === room) await this.relay.release(code).catch(() => null);
  }

  private schedule(): void {
    if (this.isLeaving) return;
    const waitMs = this.hasMoreToAdopt ? NEXT_PORTION_MS : BEAT_EVERY_MS;
    this.hasMoreToAdopt = false;
    this.timer = setTimeout(() => {
      this.beating = this.beat()
        .catch((error) => this.logger.debug({ cause: causeOf(error) }, "The lease could not be renewed"))
        .then(() => this.schedule());
    }, waitMs);
  }

  private async beat(): Promise<void> {
    const { membership, relay } = this;
    const isJoining = membership.id === null;
    // A peer first heard from during the beat may have joined after Redis made its list.
    const known = [...this.peers.keys()];
    const space = Math.max(0, RELAY_LIMITS.roomsInMemory - relay.rooms.size);
    const { nodes, orphans } = await membership.beat(Math.min(space, ADOPTED_IN_A_BEAT));
    this.nodeCount = nodes.size;
    this.hasMoreToAdopt = orphans.length === ADOPTED_IN_A_BEAT;
    if (isJoining) this.logger.info({ node: membership.id, nodes: nodes.size }, "Joined the cluster");
    for (const node of known) if (!nodes.has(node)) this.endPeer(node);
    if (orphans.length > 0) this.logger.info({ rooms: orphans.length }, "Adopting rooms that have no owner");
    for (const code of orphans) relay.snapshot(code).catch((error) => this.report(error, code));
  }

  private peer(node: string): RemoteNode {
    const known = this.peers.get(node);
    if (known) return known;
    const from = this.membership.id ?? "";
    const peer: RemoteNode = new RemoteNode({
      relay: this.relay,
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
