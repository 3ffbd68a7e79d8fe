import { KEY_PREFIX, type Script } from "./redis";

/**
 * What every script starts with. Here a room stands for any logged thing, and `CODE` for its key, which has its kind in
 * front. The keys, after the prefix:
 *
 * | `snapshot:CODE`    | string     | a room's snapshot                                                   |
 * | `log:CODE`         | stream     | its chunks since, each with its last position as its id             |
 * | `stored`           | sorted set | every room, by when its snapshot was stored                         |
 * | `unfinished`       | set        | the rooms that have chunks                                          |
 * | `owners`           | hash       | each running room's claim, `NODE:EPOCH`                             |
 * | `nodes`            | sorted set | the nodes, by when their leases end                                 |
 * | `held:NODE`        | set        | the rooms that a node owns                                          |
 * | `orphans`          | sorted set | unfinished rooms with no owner, by when a node should adopt them    |
 * | `lobby`, `waiting` | sorted set | the public rooms to show, and those that quick match may fill       |
 * | `matching`         | string     | the node whose turn it is to make a quick match; also `:next`       |
 * | `known:ADDRESS`    | sorted set | the guests known at an address, by when they were last seen         |
 * | `device:ID`        | hash       | its `player`, empty once signed out, and when it was last seen `at` |
 * | `clock`            | hash       | relay time's `offset` from Redis's clock, and its latest `mark`     |
 */
const PRELUDE = `
local function key(name, id)
  return "${KEY_PREFIX}" .. name .. (id and ":" .. id or "")
end

local function ownerOf(code)
  local claim = redis.call("HGET", key("owners"), code)
  return claim and string.match(claim, "^[^:]+")
end

local function disown(node, code, adoptAt)
  redis.call("HDEL", key("owners"), code)
  redis.call("SREM", key("held", node), code)
  redis.call("ZREM", key("lobby"), code)
  redis.call("ZREM", key("waiting"), code)
  if redis.call("SISMEMBER", key("unfinished"), code) == 1 then redis.call("ZADD", key("orphans"), adoptAt, code) end
end
`;

/** Scripts make their own keys' names, which is why Redis Cluster will not do. */
export function script(name: string, body: string): Script {
  return { name: `shadowdrop_${name}`, lua: PRELUDE + body };
}
