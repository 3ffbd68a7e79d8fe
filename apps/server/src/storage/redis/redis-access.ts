import { causeOf, Outage } from "../outage";

/** A harmless use of each command that a node sends, on a key or channel that nothing else uses. */
export const PROBES = [
  // A full Redis refuses a script only at its first write.
  "SET % 1",
  "INCR %",
  "PEXPIRE % 1000",
  "PTTL %",
  "GET %",
  "MGET %",
  "EXISTS %",
  "DEL %",
  "HSET % a 1",
  "HGET % a",
  "HMGET % a",
  "HDEL % a",
  "SADD % a",
  "SISMEMBER % a",
  "SMEMBERS %",
  "SREM % a",
  "ZADD % 1 a",
  "ZSCORE % a",
  "ZCARD %",
  "ZRANGE % 0 0",
  "ZRANGEBYSCORE % 0 0",
  "ZREM % a",
  "XADD % * a 1",
  "XRANGE % - +",
  "XTRIM % MINID 0",
  "XLEN %",
  "DEL %",
  "TIME",
  "PING",
  "PUBLISH % a",
  "PUBSUB NUMSUB %",
];

/** Tries them all on the name that it is given, and fails with the first refusal and its command. */
export const PROBE_LUA = `
for _, probe in ipairs({ ${PROBES.map((probe) => `{ "${probe.split(" ").join('", "')}" }`).join(", ")} }) do
  for i, word in ipairs(probe) do if word == "%" then probe[i] = ARGV[1] end end
  local reply = redis.pcall(unpack(probe))
  if type(reply) == "table" and reply.err then return redis.error_reply(reply.err .. " (" .. probe[1] .. ")") end
end`;

export const FULL = "Redis is full. Raise its maxmemory";

const FORBIDDEN = /NOPERM|ACL failure|user executing the script/;

/** What to tell the operator, if Redis was reached and refused. Null for any other failure. */
export function refusalIn(error: unknown): string | null {
  if (error instanceof Outage) return refusalIn(error.cause);
  const cause = causeOf(error);
  if (cause === FULL || /\bOOM\b/.test(cause)) return FULL;
  if (FORBIDDEN.test(cause)) return `Redis's user lacks a permission that docs/cluster.md lists: ${cause}`;
  return error instanceof Error && error.name === "ReplyError" ? cause : null;
}
