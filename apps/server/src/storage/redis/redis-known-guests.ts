import { type KnownGuests, PLACE_KEPT_MS } from "../known-guests";
import type { RedisConnection } from "./redis";
import { script } from "./redis-scripts";

const HAS = script("hasGuest", `return redis.call("ZSCORE", key("known", ARGV[1]), ARGV[2]) and 1`);

const MEET = script(
  "meetGuest",
  `
local known, guest, places, now = key("known", ARGV[1]), ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
if not redis.call("ZSCORE", known, guest) and redis.call("ZCARD", known) >= places then
  local longestUnseen, seenAt = unpack(redis.call("ZRANGE", known, 0, 0, "WITHSCORES"))
  if now - seenAt < ${PLACE_KEPT_MS} then return 0 end
  redis.call("ZREM", known, longestUnseen)
end
redis.call("ZADD", known, now, guest)
redis.call("PEXPIRE", known, ${PLACE_KEPT_MS})
return 1`,
);

/** A guest whom one node has met is known to all. */
export class RedisKnownGuests implements KnownGuests {
  constructor(
    private readonly redis: RedisConnection,
    private readonly now: () => number,
  ) {}

  async has(address: string, guest: string): Promise<boolean> {
    return (await this.redis.run(HAS, [address, guest])) === 1;
  }

  async meet(address: string, guest: string, places: number): Promise<boolean> {
    return (await this.redis.run(MEET, [address, guest, places, this.now()])) === 1;
  }
}
