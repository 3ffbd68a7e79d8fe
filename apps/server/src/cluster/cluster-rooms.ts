import type { Guest, RoomState, RoomSummary, TableOrder, TableReport } from "@shadowdrop/protocol";
import {
  type Candidate,
  type ClientSocket,
  type NewRoom,
  type Owner,
  quickMatch,
  RELAY_LIMITS,
  type Reach,
  Refused,
  type Relay,
  type RoomQuestions,
  type Rooms,
  type Seeker,
  type Seeking,
  type SocketHandler,
  type Visitor,
} from "@shadowdrop/relay";
import { Outage } from "../storage/outage";
import type { Listing } from "./listing";
import type { ClusterNode } from "./node";

/** For a node that is out of reach, when the others can do without it. */
function skipping<Value>(instead: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof Refused) return instead;
    throw error;
  };
}

/** Every room of the cluster. One that no node runs is claimed by the first that is asked for it, unless that is full. */
export class ClusterRooms implements Rooms, Reach {
  /** Those who ask for the lobby while it is being gathered share the answer. */
  private gathering: Promise<RoomSummary[]> | null = null;

  constructor(
    private readonly relay: Relay,
    private readonly listing: Listing,
    private readonly node: ClusterNode,
  ) {}

  async create(room: NewRoom): Promise<string> {
    const other = await this.standIn();
    return other === null ? this.relay.create(room) : this.ask(other).create(room);
  }

  direct(order: TableOrder): Promise<TableReport | "taken"> {
    return this.atOwner(order.room, (owner) => owner.ask.direct({ order }));
  }

  snapshot(code: string): Promise<RoomState | null> {
    return this.atOwner(code, (owner) => owner.ask.snapshot({ code }));
  }

  connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler> {
    return this.atOwner(code, (owner) => owner.connect(code, visitor, socket));
  }

  lobby(): Promise<RoomSummary[]> {
    this.gathering ??= this.gather().finally(() => {
      this.gathering = null;
    });
    return this.gathering;
  }

  /** Someone who is in rooms on two nodes counts twice. */
  async online(): Promise<number> {
    const counts = await Promise.all([...this.node.nodes].map((node) => this.ask(node).online().catch(skipping(0))));
    return counts.reduce((sum, count) => sum + count, 0);
  }

  quickMatch(guest: Guest, from?: string, seeking?: Seeking): Promise<string> {
    return quickMatch(this, guest, from, seeking);
  }

  async candidates(seeker: Seeker): ReturnType<Reach["candidates"]> {
    const found = await Promise.all((await this.listing.waiting()).map((node) => this.candidatesAt(node, seeker)));
    return { own: found.find(({ own }) => own !== null)?.own ?? null, others: found.flatMap(({ others }) => others) };
  }

  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.listing.inTurn(work);
  }

  now(): number {
    return this.relay.now();
  }

  pause(ms: number): Promise<void> {
    return this.relay.pause(ms);
  }

  expect(code: string): Promise<unknown> {
    return this.atOwner(code, (owner) => owner.ask.expect({ code })).catch(skipping(null));
  }

  withdraw(code: string, guest: Guest): Promise<unknown> {
    return this.atOwner(code, (owner) => owner.ask.withdraw({ code, guest }));
  }

  private atOwner<Value>(code: string, work: (owner: Owner<RoomQuestions>) => Promise<Value>): Promise<Value> {
    return this.node.atOwner(this.relay, code, work, () => this.standIn());
  }

  /** The node to take a room in place of this one: the first to answer that it has room. Null if this one has, or none. */
  private async standIn(): Promise<string | null> {
    if (!(await this.relay.ask.isFull())) return null;
    const offerOf = async (node: string): Promise<string> =>
      (await this.ask(node).isFull()) ? Promise.reject() : node;
    return Promise.any([...this.node.nodes].map(offerOf)).catch(() => null);
  }

  private async gather(): Promise<RoomSummary[]> {
    const lobbies = (await this.listing.showing()).map((node) => this.ask(node).lobby().catch(skipping([])));
    const isFull = (room: RoomSummary): number => Number(room.names.filter((name) => name !== null).length !== 1);
    const rooms = (await Promise.all(lobbies)).flat().sort((a, b) => isFull(a) - isFull(b));
    return rooms.slice(0, RELAY_LIMITS.lobbyRooms);
  }

  private async candidatesAt(node: string, seeker: Seeker): ReturnType<Reach["candidates"]> {
    const { guest } = seeker;
    const ask = this.ask(node);
    try {
      const { own, others } = await ask.offers(seeker);
      const candidateOf = (offer: (typeof others)[number]): Candidate => ({
        ...offer,
        take: () => ask.seatIn({ code: offer.code, guest }).catch(skipping(null)),
      });
      return { own, others: others.map(candidateOf) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error instanceof Outage) return { own: null, others: [] };
      // A node of the first release refuses that question. It knows no ratings, and so comes last.
      const take: Candidate["take"] = () => ask.seatWithSomeone({ guest }).catch(skipping(null));
      return { own: null, others: [{ gap: Number.MAX_VALUE, waitedMs: 0, isNearEnough: true, take }] };
    }
  }

  private ask(node: string): RoomQuestions {
    return this.node.reach(node, this.relay).ask;
  }
}
