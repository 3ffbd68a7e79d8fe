import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { StartupError } from "../../settings/startup-error";
import { certificateAdvice } from "../certificate-advice";
import { causeOf, Outage, placeOf } from "../outage";
import { FULL, PROBE_LUA, refusalIn } from "./redis-access";

const ANSWER_WITHIN_MS = 3000;
const RECONNECT_EVERY_MS = 250;
/** The version of the keys that `redis-scripts.ts` describes. */
const LAYOUT_VERSION = 1;
/** What a Redis that was full must have free. A node frees a little by leaving, and would come and go for ever. */
const HEADROOM_BYTES = 2 ** 20;

export const KEY_PREFIX = "shadowdrop:";

export type Argument = string | number | Buffer;

export interface Script {
  readonly name: string;
  readonly lua: string;
}

type Defined = Record<string, ((args: Argument[]) => Promise<unknown>) | undefined>;

/** Node sends the host's name only if told to, and a hosted Redis finds the database by it. An address may not be sent. */
function tlsOf(url: string): { servername?: string } | undefined {
  const { protocol, hostname } = new URL(url);
  if (protocol !== "rediss:") return undefined;
  return isIP(hostname) || hostname.startsWith("[") ? {} : { servername: hostname };
}

/** A connection that fails at once while Redis is away, and never sends a command twice. */
export class RedisConnection extends Redis {
  commandsSent = 0;
  private wasFull = false;
  /** Why the latest attempt to connect failed, such as a password that has changed. */
  private connectError: unknown = null;

  constructor(url: string) {
    super(url, {
      protocol: 2,
      tls: tlsOf(url),
      lazyConnect: true,
      // It would print a warning of its own at each connection of a user who may not run INFO.
      enableReadyCheck: false,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
      maxRetriesPerRequest: 0,
      commandTimeout: ANSWER_WITHIN_MS,
      connectTimeout: ANSWER_WITHIN_MS,
      disconnectTimeout: RECONNECT_EVERY_MS,
      retryStrategy: () => RECONNECT_EVERY_MS,
    });
    this.on("error", (error) => {
      this.connectError = error;
    }).on("ready", () => {
      this.connectError = null;
    });
  }

  override sendCommand(...args: Parameters<Redis["sendCommand"]>): unknown {
    this.commandsSent++;
    return super.sendCommand(...args);
  }

  /** Strings in the reply are buffers. Rejects with an `Outage`. */
  async run<Reply>({ name, lua }: Script, args: Argument[] = []): Promise<Reply> {
    const defined = this as unknown as Defined;
    if (!defined[name]) this.defineCommand(name, { lua, numberOfKeys: 0 });
    try {
      return (await defined[`${name}Buffer`]?.(args)) as Reply;
    } catch (error) {
      this.wasFull ||= refusalIn(error) === FULL;
      throw new Outage(error);
    }
  }

  /** Rejects unless Redis has room, and takes every command that a node sends. */
  async checkAccess(): Promise<void> {
    if (this.connectError) throw this.connectError;
    if (this.wasFull) {
      const { maxmemory, used_memory, mem_not_counted_for_evict } = await infoOf(this);
      const free = Number(maxmemory) - Number(used_memory) + Number(mem_not_counted_for_evict ?? 0);
      if (Number(maxmemory) > 0 && free < HEADROOM_BYTES) throw new Error(FULL);
      this.wasFull = false;
    }
    await this.run({ name: "shadowdrop_probe", lua: PROBE_LUA }, [`${KEY_PREFIX}probe`]);
  }
}

async function infoOf(redis: Redis): Promise<Record<string, string | undefined>> {
  return Object.fromEntries((await redis.info()).split("\r\n").map((line) => line.split(":")));
}

async function checkServer(redis: RedisConnection): Promise<void> {
  while ((await infoOf(redis)).loading === "1") await sleep(RECONNECT_EVERY_MS);
  const info = await infoOf(redis);
  const [major = 0, minor = 0] = (info.redis_version ?? "").split(".").map(Number);
  if (major * 100 + minor < 602) throw new Error(`it is version ${info.redis_version}, and 6.2 or later is needed`);
  if (info.cluster_enabled === "1") throw new Error("it is a Redis Cluster, and a single primary is needed");
  await redis.checkAccess();
  await redis.set(`${KEY_PREFIX}layout`, LAYOUT_VERSION, "NX");
  const layout = Number(await redis.get(`${KEY_PREFIX}layout`));
  if (layout > LAYOUT_VERSION) {
    throw new Error(`it is from a newer version of Shadowdrop (layout ${layout}; this one knows ${LAYOUT_VERSION})`);
  }
}

export function unusableRedis(url: string, error: unknown): StartupError {
  const advice = certificateAdvice(error, "set NODE_EXTRA_CA_CERTS to a file with its authority's");
  return new StartupError(`REDIS_URL ${placeOf(url)} cannot be used: ${refusalIn(error) ?? causeOf(error)}${advice}`);
}

export async function openRedis(url: string): Promise<RedisConnection> {
  const redis = new RedisConnection(url);
  try {
    // The event names the cause, where the rejection says only that the connection closed.
    await new Promise((resolve, reject) => redis.once("error", reject).connect().then(resolve, reject));
    await checkServer(redis);
    return redis;
  } catch (error) {
    redis.disconnect();
    throw unusableRedis(url, error);
  }
}

/** The server's settings that could lose a room. */
export async function risksOf(redis: Redis): Promise<string[]> {
  const { aof_enabled, maxmemory_policy = "noeviction" } = await infoOf(redis);
  return [
    ...(aof_enabled === "0" ? ["Redis has appendonly off, so its restart would lose rooms"] : []),
    ...(maxmemory_policy.startsWith("allkeys")
      ? [`Redis has maxmemory-policy ${maxmemory_policy}, so it may evict rooms`]
      : []),
  ];
}
