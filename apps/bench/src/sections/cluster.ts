import { findProgram, PostgresDaemon, RedisDaemon } from "@shadowdrop/testing/daemons";
import { Scope, type Usage } from "../child";
import { type Recording, recordRounds } from "../recordings";
import { type Finding, figure, type Section, Skipped, sum } from "../report";
import { measure, startLoad, startRelay, type Timing, timingOf } from "../trial";

const ESTIMATED_MATCHES = 100_000;

interface Costs {
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly otherCores: number;
  /** The rest are for each match-second. */
  readonly nodesUs: number;
  readonly redisUs: number;
  readonly commandsSent: number;
  readonly commandsRun: number;
  readonly redisBytes: number;
}

async function redisInfo(redis: RedisDaemon, ...fields: string[]): Promise<number> {
  const info = String(await redis.call("INFO", "everything"));
  return sum(fields.map((field) => Number(new RegExp(`^${field}:(\\S+)`, "m").exec(info)?.[1])));
}

/** Every room runs on the first of two nodes. With `hop`, every socket is on the second. */
function costsOf(hop: boolean, matches: number, recordings: readonly Recording[], timing: Timing): Promise<Costs> {
  return Scope.run(async (scope) => {
    const [redis, postgres] = [new RedisDaemon(), new PostgresDaemon()];
    scope.atEnd(() => Promise.all([redis.dispose(), postgres.dispose()]));
    await Promise.all([redis.start(), postgres.start()]);
    const env = { REDIS_URL: redis.url, DATABASE_URL: await postgres.createDatabase() };
    const owner = await startRelay(scope, recordings, { env });
    const other = await startRelay(scope, recordings, { env });
    const ports = { port: hop ? other.port : owner.port, ownerPort: owner.port };
    const load = await startLoad(scope, { server: "relay", ...ports, recordings, matches, rampMs: timing.rampMs });

    const redisUsage = async (): Promise<Usage> => ({
      cpuUs: 1e6 * (await redisInfo(redis, "used_cpu_sys", "used_cpu_user")),
      atMs: performance.now(),
      peakRssBytes: await redisInfo(redis, "used_memory_peak"),
    });
    const counts = async (): Promise<Pick<Costs, "commandsSent" | "commandsRun" | "redisBytes">> => ({
      commandsSent: (await owner.call("redisCommands")) + (await other.call("redisCommands")),
      commandsRun: await redisInfo(redis, "total_commands_processed"),
      redisBytes: await redisInfo(redis, "total_net_input_bytes", "total_net_output_bytes"),
    });
    const before = await counts();
    const { p50Ms, p99Ms, cores, seconds, otherCores } = await measure(
      load,
      [{ usage: redisUsage }, owner, other],
      timing.measureMs,
    );
    const after = await counts();
    const [redisCores = Number.NaN, ...nodeCores] = cores;
    const rateOf = (name: keyof typeof after): number => (after[name] - before[name]) / seconds / matches;
    return {
      p50Ms,
      p99Ms,
      otherCores,
      nodesUs: (sum(nodeCores) * 1e6) / matches,
      redisUs: (redisCores * 1e6) / matches,
      commandsSent: rateOf("commandsSent"),
      commandsRun: rateOf("commandsRun"),
      redisBytes: rateOf("redisBytes"),
    };
  });
}

function findingsOf(name: string, costs: Costs): Finding[] {
  return [
    figure(`${name}: send to opponent, median`, costs.p50Ms, "ms"),
    figure(`${name}: send to opponent, p99`, costs.p99Ms, "ms"),
    figure(`${name}: both nodes' CPU for each match-second`, costs.nodesUs, "µs"),
    figure(`${name}: Redis's CPU for each match-second`, costs.redisUs, "µs"),
    figure(`${name}: commands sent to Redis for each match-second`, costs.commandsSent),
    figure(`${name}: the same with those that scripts run`, costs.commandsRun),
    figure(`${name}: Redis's traffic for each match-second`, costs.redisBytes, "B"),
    figure(`${name}: other processes' CPU, with PostgreSQL`, costs.otherCores, "cores"),
  ];
}

export const cluster: Section = async (options) => {
  if (!findProgram("redis-server") || !findProgram("initdb"))
    throw new Skipped("It needs Redis and PostgreSQL. On Debian: apt install redis-server postgresql");
  const matches = options.matches ?? (options.quick ? 100 : 300);
  const recordings = recordRounds();
  const direct = await costsOf(false, matches, recordings, timingOf(options));
  const hop = await costsOf(true, matches, recordings, timingOf(options));
  // Among many nodes nearly every socket is on another than its room.
  const estimate = (name: string, each: number, unit: string): Finding =>
    figure(`ESTIMATE for ${ESTIMATED_MATCHES} matches: ${name}`, each * ESTIMATED_MATCHES, unit);
  return [
    figure("Matches", matches),
    ...findingsOf("Direct", direct),
    ...findingsOf("With a hop", hop),
    figure("The hop adds, at the median", hop.p50Ms - direct.p50Ms, "ms"),
    figure("CPU with the hop against without", hop.nodesUs / direct.nodesUs, "×"),
    estimate("nodes' CPU", hop.nodesUs / 1e6, "cores"),
    estimate("Redis's CPU", hop.redisUs / 1e6, "cores"),
    estimate("Redis's commands", hop.commandsRun, "/s"),
    estimate("Redis's traffic", hop.redisBytes / 1e6, "MB/s"),
  ];
};
