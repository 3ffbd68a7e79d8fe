import type { Guest, RoomState, RoomSummary } from "@shadowdrop/protocol";
import {
  type ClientSocket,
  type NewRoom,
  quickMatch,
  RELAY_LIMITS,
  Refused,
  type Relay,
  type RoomQuestions,
  type Rooms,
  type Seating,
  type SocketHandler,
  type Visitor,
} from "@shadowdrop/relay";
import type { Listing } from "./listing";
import type { ClusterNode } from "./node";

/** For a node that is out of reach, when the others can do without it. */
function skipping<Value>(instead: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof Refused) return instead;
    throw error;
  };
}

/** Every room of the cluster. One that no node runs is claimed by the first that is asked for it. */
export class ClusterRooms implements Rooms {
  /** Those who ask for the lobby while it is being gathered share the answer. */
  private gathering: Promise<RoomSummary[]> | null = null;

  constructor(
    private readonly relay: Relay,
    private readonly listing: Listing,
    private readonly node: ClusterNode,
  ) {}

  create(room: NewRoom): Promise<string> {
    return this.relay.create(room);
  }

  snapshot(code: string): Promise<RoomState | null> {
    return this.node.atOwner(this.relay, code, (owner) => owner.ask.snapshot({ code }));
  }

  connect(code: string, visitor: Visitor, socket: ClientSocket): Promise<SocketHandler> {
    return this.node.atOwner(this.relay, code, (owner) => owner.connect(code, visitor, socket));
  }

  lobby(): Promise<RoomSummary[]> {
    this.gathering ??= this.gather().finally(() => {
      this.gathering = null;
    });
    return this.gathering;
  }

  quickMatch(guest: Guest, from?: string): Promise<string> {
    return this.listing.inTurn(() => quickMatch(this, guest, from));
  }

  /** The guest's own waiting room will do only if nobody waits on any other node. */
  async seatWithSomeone(guest: Guest): Promise<Seating | null> {
    let own: Seating | null = null;
    for (const node of await this.listing.waiting()) {
      const found = await this.ask(node).seatWithSomeone({ guest }).catch(skipping(null));
      if (found?.isPaired) return found;
      own ??= found;
    }
    return own;
  }

  withdraw(code: string, guest: Guest): Promise<unknown> {
    return this.node.atOwner(this.relay, code, (owner) => owner.ask.withdraw({ code, guest }));
  }

  private async gather(): Promise<RoomSummary[]> {
    const lobbies = (await this.listing.showing()).map((node) => this.ask(node).lobby().catch(skipping([])));
    const isFull = (room: RoomSummary): number => Number(room.names.filter((name) => name !== null).length !== 1);
    const rooms = (await Promise.all(lobbies)).flat().sort((a, b) => isFull(a) - isFull(b));
    return rooms.slice(0, RELAY_LIMITS.lobbyRooms);
  }

  private ask(node: string): RoomQuestions {
    return this.node.reach(node, this.relay).ask;
  }
}
