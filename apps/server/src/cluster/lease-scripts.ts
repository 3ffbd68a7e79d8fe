import { script } from "../storage/redis/redis-scripts";

export const BEAT_EVERY_MS = 500;
export const LEASE_MS = 5000;
/** A node's reading that is further ahead than this shows that Redis's clock was set back. */
const CLOCK_TOLERANCE_MS = 100;
/** How long one node has to load an orphan before another is offered it. */
const ADOPTION_MS = 2000;

const SHARED = `
-- Redis's clock plus an offset, which grows whenever that clock is found to have gone back.
local function relayTime(reading)
  local time = redis.call("TIME")
  local clock = redis.call("HMGET", key("clock"), "offset", "mark")
  local offset, mark = tonumber(clock[1] or 0), tonumber(clock[2] or 0)
  local now = time[1] * 1000 + math.floor(time[2] / 1000) + offset
  if now < math.max(mark, reading - ${CLOCK_TOLERANCE_MS}) then
    -- With no reading to go by, some node may have run a beat past the mark.
    local earliest = reading > 0 and math.max(mark, reading) or mark + ${BEAT_EVERY_MS}
    offset, now = offset + earliest - now, earliest
  end
  redis.call("HSET", key("clock"), "offset", offset, "mark", now)
  return now, offset
end

local function retire(node)
  for _, code in ipairs(redis.call("SMEMBERS", key("held", node))) do disown(node, code, 0) end
  redis.call("ZREM", key("nodes"), node)
end

-- A node whose subscription has gone has lost mail, or is dead: there is no need to wait for its lease.
local function livingNodes(now)
  local living, leases = {}, redis.call("ZRANGE", key("nodes"), 0, -1, "WITHSCORES")
  for i = 1, #leases, 2 do
    local node = leases[i]
    if tonumber(leases[i + 1]) > now and redis.call("PUBSUB", "NUMSUB", key("mail", node))[2] > 0 then
      living[#living + 1] = node
    else
      retire(node)
    end
  end
  return living
end
`;

/** Takes or renews a lease, retires the dead and offers their rooms. A retired node is not among those it lists. */
export const BEAT = script(
  "beat",
  `${SHARED}
local node, mode, reading, wanted = unpack(ARGV)
local now, offset = relayTime(tonumber(reading))
redis.call("ZADD", key("nodes"), mode, now + ${LEASE_MS}, node)
local nodes = livingNodes(now)
local orphans = redis.call("ZRANGEBYSCORE", key("orphans"), "-inf", now, "LIMIT", 0, wanted)
for _, code in ipairs(orphans) do redis.call("ZADD", key("orphans"), now + ${ADOPTION_MS}, code) end
return { now, offset, nodes, orphans }`,
);

export const LEAVE = script("leave", `${SHARED} retire(ARGV[1])`);

/** Moves relay time up to a reading, unless nodes are running on it. Answers with how many are. */
export const ADVANCE_CLOCK = script(
  "advanceClock",
  `${SHARED}
local running = #livingNodes(relayTime(0))
if running == 0 then relayTime(tonumber(ARGV[1])) end
return running`,
);
