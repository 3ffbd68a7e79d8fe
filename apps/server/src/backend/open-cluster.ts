import type { Logger } from "pino";
import { ClusterRooms } from "../cluster/cluster-rooms";
import { Listing } from "../cluster/listing";
import { Membership } from "../cluster/membership";
import { ClusterNode } from "../cluster/node";
import type { ClusterSettings } from "../settings/settings";
import { Archive } from "../storage/archive/archive";
import { DeviceLinks } from "../storage/devices/device-links";
import { Devices } from "../storage/devices/devices";
import { causeOf } from "../storage/outage";
import { openPostgres, probePostgres } from "../storage/postgres/postgres";
import { KEY_PREFIX, openRedis, risksOf, unusableRedis } from "../storage/redis/redis";
import { RedisKnownGuests } from "../storage/redis/redis-known-guests";
import { RedisLog } from "../storage/redis/redis-log";
import { RedisSeenDevices } from "../storage/redis/redis-seen-devices";
import type { Backend, Build } from "./backend";
import { runRelay } from "./run-relay";

const PROBE_EVERY_MS = 2000;

/** One node of several, on Redis and PostgreSQL. */
export async function openCluster(settings: ClusterSettings, build: Build, logger: Logger): Promise<Backend> {
  let postgresIsUp = true;
  const db = await openPostgres(settings.DATABASE_URL, (failure) => {
    if (failure && postgresIsUp) logger.warn({ cause: causeOf(failure) }, "PostgreSQL is away; results will wait");
    if (!failure && !postgresIsUp) logger.info("PostgreSQL is back");
    postgresIsUp = !failure;
  });
  const redis = await openRedis(settings.REDIS_URL);
  const subscriber = await openRedis(settings.REDIS_URL);
  for (const risk of await risksOf(redis)) logger.warn(risk);

  const membership = new Membership(redis, subscriber, {
    received: (parcel) => node.received(parcel),
    lapsed: (cause) => node.lapsed(cause),
  });
  const { now, dateOf } = membership;
  const log = new RedisLog(redis, membership);
  const archive = new Archive(db);
  const devices = new Devices(db, new RedisSeenDevices(redis), () => Math.round(dateOf(now())));
  const listing = new Listing(redis, membership);
  // Commits to Redis come too often for a room to gather much between two.
  const beforeCommit = (work: () => void): void => work();
  const { relay, tournaments, capacity, sendToOpponent, sweep, stop } = runRelay(
    { log, beforeCommit, archive, devices, now, dateOf, direct: (order) => rooms.direct(order) },
    settings,
    build,
    logger,
  );
  const node: ClusterNode = new ClusterNode(membership, log, [relay, tournaments], capacity, logger);
  const rooms: ClusterRooms = new ClusterRooms(relay, listing, node);
  // If Redis is away the lease ends too, and that unlists every room.
  relay.watch((code, room) => listing.update(code, room).catch(() => null));

  const probe = setInterval(() => probePostgres(db), PROBE_EVERY_MS);
  const close = async (): Promise<void> => {
    clearInterval(probe);
    await node.leave(stop);
    await db.destroy();
  };
  await node.join().catch(async (error) => {
    await close();
    throw unusableRedis(settings.REDIS_URL, error);
  });
  await sweep();

  return {
    rooms,
    relay,
    capacity,
    timings: { commit: log.commitTime, sendToOpponent },
    tournaments: {
      create: (...made) => tournaments.create(...made),
      at: (code, work) => node.atOwner(tournaments, code, work),
    },
    archive,
    devices,
    links: new DeviceLinks(db, devices),
    rateLimits: { redis, nameSpace: `${KEY_PREFIX}limit:` },
    knownGuests: new RedisKnownGuests(redis, now),
    now,
    dateOf,
    status: () => ({
      // Rounds go on without PostgreSQL, so its absence must not take every node out of the load balancer.
      isReady: membership.id !== null,
      storage: { redis: membership.id !== null, postgres: postgresIsUp },
      commits: log.commits,
      redisCommands: redis.commandsSent + subscriber.commandsSent,
      nodes: node.nodes.size,
      forwardedSockets: node.forwardedSockets,
    }),
    close,
  };
}
