import { script } from "./redis-scripts";

/** The code, when it was stored, the snapshot, then any chunks as first, last and bytes. */
export const CREATE = script(
  "create",
  `
local code = ARGV[1]
if not redis.call("SET", key("snapshot", code), ARGV[3], "NX") then return 0 end
redis.call("ZADD", key("stored"), ARGV[2], code)
for i = 4, #ARGV, 3 do
  redis.call("XADD", key("log", code), ARGV[i + 1] .. "-0", "first", ARGV[i], "bytes", ARGV[i + 2])
end
if #ARGV > 3 then
  redis.call("SADD", key("unfinished"), code)
  redis.call("ZADD", key("orphans"), 0, code)
end
return 1`,
);

/** Claiming and reading are one step, so an earlier owner's append is either in what is read or refused. */
export const CLAIM = script(
  "claim",
  `
local code, node, claim = ARGV[1], ARGV[2], ARGV[3]
if not redis.call("ZSCORE", key("nodes"), node) then return redis.error_reply("This node's lease has ended") end
local owner = ownerOf(code)
if owner and owner ~= node then return owner end
local snapshot = redis.call("GET", key("snapshot", code))
if not snapshot then return false end
redis.call("HSET", key("owners"), code, claim)
redis.call("SADD", key("held", node), code)
redis.call("ZREM", key("orphans"), code)
return { snapshot, redis.call("XRANGE", key("log", code), "-", "+") }`,
);

/** For each room its code, claim, first, last and bytes. Answers each with 1 if it was written. */
export const APPEND = script(
  "append",
  `
local codes, written, answers = {}, {}, {}
for i = 1, #ARGV, 5 do codes[#codes + 1] = ARGV[i] end
local claims = redis.call("HMGET", key("owners"), unpack(codes))
for n, code in ipairs(codes) do
  local i = n * 5 - 4
  -- A script does not roll back, so one room's failure must not end it.
  local id = claims[n] == ARGV[i + 1] and
    redis.pcall("XADD", key("log", code), ARGV[i + 3] .. "-0", "first", ARGV[i + 2], "bytes", ARGV[i + 4])
  if type(id) == "string" then written[#written + 1] = code end
  answers[n] = type(id) == "string" and 1 or (id and id.err or "Another node owns the room")
end
if #written > 0 then redis.call("SADD", key("unfinished"), unpack(written)) end
return answers`,
);

export const COMPACT = script(
  "compact",
  `
local code, claim, storedAt, snapshot, keepFrom = unpack(ARGV)
if redis.call("HGET", key("owners"), code) ~= claim then return redis.error_reply("Another node owns the room") end
redis.call("SET", key("snapshot", code), snapshot)
redis.call("ZADD", key("stored"), storedAt, code)
redis.call("XTRIM", key("log", code), "MINID", keepFrom)
if redis.call("XLEN", key("log", code)) == 0 then
  redis.call("DEL", key("log", code))
  redis.call("SREM", key("unfinished"), code)
end`,
);

export const DISOWN = script(
  "disown",
  `
local code, claim, adoptAt = unpack(ARGV)
if redis.call("HGET", key("owners"), code) == claim then disown(ownerOf(code), code, adoptAt) end`,
);

export const OWNER = script("owner", "return ownerOf(ARGV[1])");

/** The time, then the codes. Each is checked again, since any node may have opened it meanwhile. */
export const EXPIRE = script(
  "expire",
  `
for i = 2, #ARGV do
  local code = ARGV[i]
  local storedAt = tonumber(redis.call("ZSCORE", key("stored"), code) or ARGV[1])
  if storedAt < tonumber(ARGV[1]) and not ownerOf(code) and redis.call("EXISTS", key("log", code)) == 0 then
    redis.call("DEL", key("snapshot", code))
    redis.call("ZREM", key("stored"), code)
  end
end`,
);
