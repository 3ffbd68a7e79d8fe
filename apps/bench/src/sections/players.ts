import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { mulberry32 } from "@shadowdrop/engine";
import { findProgram, PostgresDaemon, RedisDaemon } from "@shadowdrop/testing/daemons";
import { openPostgres } from "../../../server/src/storage/postgres/postgres";
import { openSqlite } from "../../../server/src/storage/sqlite/sqlite";
import { Scope } from "../child";
import { idOf, populate, tokenOf } from "../population";
import { type Recording, recordRounds } from "../recordings";
import { atMost, type Finding, figure, type Options, percentile, type Section } from "../report";
import { measure, startLoad, startRelay } from "../trial";

const LIVE_MATCHES = 100;
const PAGES_EACH_SECOND = 20;

type Storage = (scope: Scope, players: number) => Promise<Record<string, string>>;

const inSqlite: Storage = async (scope, players) => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "shadowdrop-bench-"));
  scope.atEnd(() => rmSync(DATA_DIR, { recursive: true, force: true }));
  const { sqlite, db, close } = await openSqlite(DATA_DIR);
  sqlite.exec("PRAGMA cache_size = -1000000");
  await populate(db, players).finally(close);
  return { DATA_DIR };
};

const inPostgres: Storage = async (scope, players) => {
  const [redis, postgres] = [new RedisDaemon(), new PostgresDaemon()];
  scope.atEnd(() => Promise.all([redis.dispose(), postgres.dispose()]));
  await Promise.all([redis.start(), postgres.start()]);
  const DATABASE_URL = await postgres.createDatabase();
  const db = await openPostgres(DATABASE_URL);
  await populate(db, players).finally(() => db.destroy());
  // What autovacuum would have done over the year, and would otherwise do in the middle of the measurement.
  await postgres.query(DATABASE_URL, "VACUUM ANALYZE");
  return { REDIS_URL: redis.url, DATABASE_URL };
};

interface Site {
  readonly port: number;
  readonly players: number;
}

const random = mulberry32(1);

/** In ms, to the answer's last byte. */
async function ask({ port }: Site, path: string, viewer: number, method = "GET"): Promise<number> {
  const startedAt = performance.now();
  const headers = { authorization: `Bearer ${tokenOf(viewer)}` };
  const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, { method, headers });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${path} was answered with ${response.status}`);
  return performance.now() - startedAt;
}

function anyone({ players }: Site): number {
  return 1 + (random() % (players - 1));
}

const PAGES: Record<string, (site: Site) => Promise<number>> = {
  "any profile": (site) => ask(site, `players/${idOf(anyone(site))}/profile`, anyone(site)),
  "the busiest player's own": (site) => ask(site, `players/${idOf(0)}/profile`, 0),
  "the leaderboard": (site) => ask(site, "leaderboard", anyone(site)),
};

async function pageTimes(small: Site, large: Site, turns: number): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [name, read] of Object.entries(PAGES)) {
    const times: [number[], number[]] = [[], []];
    while (times[0].length < turns) {
      times[0].push(await read(small));
      times[1].push(await read(large));
    }
    const [few, many] = [percentile(times[0], 0.5), percentile(times[1], 0.5)];
    findings.push(
      figure(`${name}, ${small.players} players`, few, "ms"),
      figure(`${name}, ${large.players} players`, many, "ms"),
      atMost(2, figure(`${name}, against a hundredth`, many / few, "×")),
    );
  }
  return findings;
}

/** Live matches by themselves, and then while pages are read and the busiest player downloads and deletes their data. */
async function liveRounds(scope: Scope, site: Site, recordings: readonly Recording[], ms: number): Promise<Finding[]> {
  const plan = { server: "relay", port: site.port, recordings, matches: LIVE_MATCHES, rampMs: ms / 2 } as const;
  const load = await startLoad(scope, plan);
  const alone = await measure(load, [], ms);
  let isOver = false;
  const browse = async (): Promise<void> => {
    for (let turn = 0; !isOver; turn++)
      await Promise.all([PAGES[turn % 2 ? "any profile" : "the leaderboard"]?.(site), sleep(1000 / PAGES_EACH_SECOND)]);
  };
  const leave = async (): Promise<[number, number]> => [
    await ask(site, "me/data", 0),
    await ask(site, "me/delete", 0, "POST"),
  ];
  const measured = measure(load, [], ms).finally(() => {
    isOver = true;
  });
  const [beside, [downloadMs, deleteMs]] = await Promise.all([measured, leave(), browse()]);
  return [
    figure("the busiest player's download", downloadMs / 1000, "s"),
    figure("their deletion", deleteMs / 1000, "s"),
    figure("send to opponent, p99, alone", alone.p99Ms, "ms"),
    figure("send to opponent, p99, beside all that", beside.p99Ms, "ms"),
    // Less than a frame, which the shadow's own delay hides.
    atMost(16, figure("added to that p99", beside.p99Ms - alone.p99Ms, "ms")),
    figure("CPU withheld by the host", beside.stolenCores, "cores"),
  ];
}

function findingsIn(name: string, storage: Storage, { quick }: Options): Promise<Finding[]> {
  return Scope.run(async (scope) => {
    const recordings = recordRounds();
    const open = async (players: number): Promise<Site> => {
      const env = { ...(await storage(scope, players)), REPLAY_RETENTION_DAYS: "0" };
      return { players, port: (await startRelay(scope, recordings, { env })).port };
    };
    const players = quick ? 10_000 : 100_000;
    const [large, small] = [await open(players), await open(players / 100)];
    const findings = [
      ...(await pageTimes(small, large, quick ? 50 : 500)),
      ...(await liveRounds(scope, large, recordings, quick ? 6000 : 20_000)),
    ];
    return findings.map((finding) => ({ ...finding, name: `${name}: ${finding.name}` }));
  });
}

/** Profiles and the leaderboard with 100,000 players and a million rounds, and with a hundredth of each. */
export const players: Section = async (options) => {
  const findings = await findingsIn("SQLite", inSqlite, options);
  if (!findProgram("redis-server") || !findProgram("initdb")) {
    console.error("PostgreSQL is left out: it needs redis-server and PostgreSQL's initdb.");
    return findings;
  }
  return [...findings, ...(await findingsIn("PostgreSQL", inPostgres, options))];
};
