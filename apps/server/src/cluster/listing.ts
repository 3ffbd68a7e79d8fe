import { setTimeout as sleep } from "node:timers/promises";
import type { RoomState } from "@shadowdrop/protocol";
import { listingOf, RELAY_LIMITS } from "@shadowdrop/relay";
import { Outage } from "../storage/outage";
import type { RedisConnection } from "../storage/redis/redis";
import type { LogWriter } from "../storage/redis/redis-log";
import { script } from "../storage/redis/redis-scripts";

const TURN_MS = 4000;
const ASK_FOR_TURN_EVERY_MS = 10;
/** Added to the time of a room where nobody is waiting, so that it sorts after all where someone is. */
const SHOWN_LATER = 1e13;

const LIST = script(
  "list",
  `
local code, node, lobbyScore, waitingScore = unpack(ARGV)
if ownerOf(code) ~= node then return end
if lobbyScore == "" then redis.call("ZREM", key("lobby"), code)
else redis.call("ZADD", key("lobby"), lobbyScore, code) end
if waitingScore == "" then redis.call("ZREM", key("waiting"), code)
else redis.call("ZADD", key("waiting"), "NX", waitingScore, code) end`,
);

const OWNERS = script(
  "listed",
  `
local owners, seen = {}, {}
for _, code in ipairs(redis.call("ZRANGE", key(ARGV[1]), 0, ARGV[2])) do
  local owner = ownerOf(code)
  if owner and not seen[owner] then owners[#owners + 1], seen[owner] = owner, true end
end
return owners`,
);

const TAKE_TURN = script(
  "takeTurn",
  `
local node = ARGV[1]
local holder, follower = unpack(redis.call("MGET", key("matching"), key("matching", "next")))
if follower and follower ~= node then return 0 end
if holder and holder ~= node and redis.call("ZSCORE", key("nodes"), holder) then
  -- Booking the next turn keeps a busy holder from taking every one.
  redis.call("SET", key("matching", "next"), node, "PX", ${ASK_FOR_TURN_EVERY_MS * 10})
  return 0
end
redis.call("DEL", key("matching", "next"))
redis.call("SET", key("matching"), node, "PX", ${TURN_MS})
return 1`,
);

const END_TURN = script(
  "endTurn",
  `if redis.call("GET", key("matching")) == ARGV[1] then redis.call("DEL", key("matching")) end`,
);

/** Which nodes have public rooms worth asking about. A room leaves the lists when it loses its owner. */
export class Listing {
  /** What Redis was last told of each listed room, since most changes to a room leave that alone. */
  private readonly told = new Map<string, string>();
  private turns: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly redis: RedisConnection,
    private readonly node: LogWriter,
  ) {}

  async update(code: string, room: RoomState | null): Promise<void> {
    if (!room) return void this.told.delete(code);
    const { isShown, isWaiting } = listingOf(room);
    const listed = isShown || isWaiting ? `${isShown} ${isWaiting}` : "";
    if (listed === (this.told.get(code) ?? "")) return;
    this.told.set(code, listed);
    const now = this.node.now();
    const lobbyScore = isWaiting ? now : now + SHOWN_LATER;
    await this.redis.run(LIST, [code, this.node.id ?? "", isShown ? lobbyScore : "", isWaiting ? now : ""]);
  }

  /** The owners of the rooms that the lobby shows first. */
  async showing(): Promise<string[]> {
    return (await this.redis.run<Buffer[]>(OWNERS, ["lobby", RELAY_LIMITS.lobbyRooms - 1])).map(String);
  }

  /** The owners of the rooms where someone waits, by the longest wait. */
  async waiting(): Promise<string[]> {
    return (await this.redis.run<Buffer[]>(OWNERS, ["waiting", -1])).map(String);
  }

  /** One at a time in the whole cluster, or two who ask together would each open a room and wait in it. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.turns.then(async () => {
      const { id } = this.node;
      if (id === null) throw new Outage(new Error("This node has no lease"));
      while (!(await this.redis.run(TAKE_TURN, [id]))) await sleep(ASK_FOR_TURN_EVERY_MS);
      // A turn that cannot be ended runs out.
      return work().finally(() => this.redis.run(END_TURN, [id]).catch(() => null));
    });
    this.turns = turn.catch(() => null);
    return turn;
  }
}
