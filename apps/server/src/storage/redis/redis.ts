import { Redis } from "ioredis";
import { StartupError } from "../../settings/startup-error";
import { causeOf, Outage, placeOf } from "../outage";

const ANSWER_WITHIN_MS = 3000;
const RECONNECT_EVERY_MS = 250;
/** The version of the keys that `redis-scripts.ts` describes. */
const LAYOUT_VERSION = 1;

export const KEY_PREFIX = "shadowdrop:";

export type Argument = string | number | Buffer;

export interface Script {
  readonly name: string;
  readonly lua: string;
}

type Defined = Record<string, ((args: Argument[]) => Promise<unknown>) | undefined>;

/** A connection that fails at once while Redis is away, and never sends a command twice. */
export class RedisConnection extends Redis {
  commandsSent = 0;

  constructor(url: string) {
    super(url, {
      protocol: 2,
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
      maxRetriesPerRequest: 0,
      commandTimeout: ANSWER_WITHIN_MS,
      connectTimeout: ANSWER_WITHIN_MS,
      disconnectTimeout: RECONNECT_EVERY_MS,
      maxLoadingRetryTime: RECONNECT_EVERY_MS,
      retryStrategy: () => RECONNECT_EVERY_MS,
    });
    // Each failed command says so itself.
    this.on("error", () => undefined);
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
      throw new Outage(error);
    }
  }
}

async function infoOf(redis: Redis): Promise<Record<string, string | undefined>> {
  return Object.fromEntries((await redis.info()).split("\r\n").map((line) => line.split(":")));
}

async function checkServer(redis: Redis): Promise<void> {
  const info = await infoOf(redis);
  const [major = 0, minor = 0] = (info.redis_version ?? "").split(".").map(Number);
  if (major * 100 + minor < 602) throw new Error(`it is version ${info.redis_version}, and 6.2 or later is needed`);
  if (info.cluster_enabled === "1") throw new Error("it is a Redis Cluster, and a single primary is needed");
  await redis.set(`${KEY_PREFIX}layout`, LAYOUT_VERSION, "NX");
  const layout = Number(await redis.get(`${KEY_PREFIX}layout`));
  if (layout > LAYOUT_VERSION) {
    throw new Error(`it is from a newer version of Shadowdrop (layout ${layout}; this one knows ${LAYOUT_VERSION})`);
  }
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
    throw new StartupError(`REDIS_URL ${placeOf(url)} cannot be used: ${causeOf(error)}`);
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
