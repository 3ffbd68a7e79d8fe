import { randomBytes } from "node:crypto";
import { Outage } from "../storage/outage";
import { KEY_PREFIX, type RedisConnection } from "../storage/redis/redis";
import { BEAT, LEAVE } from "./lease-scripts";
import { SharedClock } from "./shared-clock";

type BeatReply = [now: number, offsetMs: number, nodes: Buffer[], orphans: Buffer[]];

export interface Beat {
  /** This one included. */
  readonly nodes: ReadonlySet<string>;
  /** The keys of logs that this node should load. */
  readonly orphans: readonly string[];
}

export interface MembershipListener {
  received(parcel: Buffer): void;
  /** The node no longer owns anything, and no peer will hear from its old id again. */
  lapsed(cause: unknown): void;
}

function channelOf(node: string): string {
  return `${KEY_PREFIX}mail:${node}`;
}

/**
 * A node's lease, and its address for mail. Pub/sub drops messages only across a broken connection, so any failure
 * ends the lease, and the node joins again under a new id. Between two ids that both live, no mail is ever lost.
 */
export class Membership {
  id: string | null = null;
  private readonly clock = new SharedClock();
  private clockOffsetMs = 0;

  constructor(
    private readonly redis: RedisConnection,
    private readonly subscriber: RedisConnection,
    private readonly listener: MembershipListener,
  ) {
    subscriber.on("messageBuffer", (channel: Buffer, parcel: Buffer) => {
      if (this.id !== null && String(channel) === channelOf(this.id)) listener.received(parcel);
    });
    for (const connection of [redis, subscriber]) {
      connection.on("close", () => this.lapse(this.id, new Error("The connection to Redis closed")));
    }
  }

  readonly now = this.clock.now;

  /** By Redis's wall clock, so that every node dates records alike. */
  readonly dateOf = (relayTime: number): number => relayTime - this.clockOffsetMs;

  /** Joins, or renews the lease, and asks for at most `wanted` orphans. One at a time. Rejects if there is no lease. */
  async beat(wanted: number): Promise<Beat> {
    const held = this.id;
    const id = held ?? randomBytes(6).toString("hex");
    try {
      await this.redis.checkAccess();
      // A subscriber sends nothing by itself, so only asking shows that its connection has died.
      await (held ? this.subscriber.ping() : this.subscriber.subscribe(channelOf(id)));
      const sentAt = this.clock.local();
      const reply = await this.redis.run<BeatReply>(BEAT, [id, held ? "XX" : "NX", this.now(), wanted]);
      this.clock.sample(sentAt, reply[0]);
      this.clockOffsetMs = reply[1];
      const nodes = new Set(reply[2].map(String));
      if (!nodes.has(id) || this.id !== held) throw new Error("The lease ran out");
      this.id = id;
      return { nodes, orphans: reply[3].map(String) };
    } catch (error) {
      if (held) this.lapse(held, error);
      else this.reconnect();
      throw new Outage(error);
    }
  }

  /** Resolves to false if that node is gone. */
  async publish(to: string, parcel: Buffer): Promise<boolean> {
    const { id } = this;
    try {
      return (await this.redis.publish(channelOf(to), parcel)) > 0;
    } catch (error) {
      this.lapse(id, error);
      return false;
    }
  }

  /** Offers whatever the node still owns to the others at once. */
  async leave(): Promise<void> {
    const { id } = this;
    this.id = null;
    // If Redis is away, they find the subscription gone when it is back.
    if (id !== null) await this.redis.run(LEAVE, [id]).catch(() => null);
    this.subscriber.disconnect();
    this.redis.disconnect();
  }

  private lapse(id: string | null, cause: unknown): void {
    if (id === null || id !== this.id) return;
    this.id = null;
    this.reconnect();
    this.listener.lapsed(cause);
  }

  /** Either may be half open, and ending the subscription tells the others that the old id is gone. */
  private reconnect(): void {
    for (const connection of [this.redis, this.subscriber])
      if (connection.status === "ready") connection.disconnect(true);
  }
}
