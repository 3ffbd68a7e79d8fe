import type { SeenDevices, Sighting } from "../devices/seen-devices";
import type { RedisConnection } from "./redis";
import { script } from "./redis-scripts";

const KEPT_MS = 100 * 86_400_000;

// A first device has its player's id, so it would pass for them if its signing out were forgotten while they still play.
const NOTE = script(
  "noteDevice",
  `
local device, player = key("device", ARGV[1]), ARGV[2]
if redis.call("HGET", device, "player") ~= "" then redis.call("HSET", device, "player", player, "at", ARGV[3]) end
redis.call("PEXPIRE", device, ${KEPT_MS})
if redis.call("HGET", key("device", player), "player") == "" then redis.call("PEXPIRE", key("device", player), ${KEPT_MS}) end`,
);

const RECALL = script("recallDevice", `return redis.call("HMGET", key("device", ARGV[1]), "player", "at")`);

/** A device that one node has seen is known to all. */
export class RedisSeenDevices implements SeenDevices {
  constructor(private readonly redis: RedisConnection) {}

  async note(device: string, { player, at }: Sighting): Promise<void> {
    await this.redis.run(NOTE, [device, player ?? "", at]);
  }

  async recall(device: string): Promise<Sighting | null> {
    const [player, at] = await this.redis.run<(Buffer | null)[]>(RECALL, [device]);
    return player ? { player: String(player) || null, at: Number(String(at)) } : null;
  }
}
