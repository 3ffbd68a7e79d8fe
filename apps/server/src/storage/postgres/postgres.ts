import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { StartupError } from "../../settings/startup-error";
import { migrate, SCHEMA_VERSION } from "../archive/migrations";
import type { Database } from "../archive/schema";
import { certificateAdvice } from "../certificate-advice";
import { causeOf, Outage, placeOf } from "../outage";
import { urlsToTry, wantsOtherWay } from "./ssl-mode";

const CONNECT_WITHIN_MS = 5000;
const ANSWER_WITHIN_MS = 15_000;
/** "SHDP": nodes that start together take turns to migrate. */
const MIGRATION_LOCK = 0x53484450;
const READ_ONLY = "25006";
/** What in SQLSTATE blames the server and not the query: connection, resources, operator, system, and being a replica. */
const SERVER_AT_FAULT = new RegExp(`^(08|53|57|58|${READ_ONLY})`);
const WRITES = ["INSERT", "UPDATE", "DELETE"];

/** Every bigint of ours is a count of milliseconds, which a number holds exactly. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Hears null when the server takes a write, and the cause when it fails any query. A read proves too little. */
type PostgresWatcher = (failure: unknown) => void;

function isReadOnly(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.code === READ_ONLY;
}

/** `current` holds the pool's connections that were made since a server last turned out to be read-only. */
async function borrow(
  pool: pg.Pool,
  current: Set<pg.PoolClient>,
  watcher: PostgresWatcher,
): Promise<PostgresPoolClient> {
  let isBroken = false;
  const fail = (error: unknown): never => {
    isBroken = true;
    // After a failover they all lead to the old primary, and only a new one looks the host's name up again.
    if (isReadOnly(error)) current.clear();
    watcher(error);
    throw new Outage(error);
  };
  const client = await pool.connect().catch(fail);
  if (!current.has(client)) {
    client.release(true);
    return borrow(pool, current, watcher);
  }
  const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    try {
      const result = await client.query(text, values);
      if (WRITES.includes(result.command)) watcher(null);
      return result;
    } catch (error) {
      if (error instanceof pg.DatabaseError && !SERVER_AT_FAULT.test(error.code ?? "")) throw error;
      return fail(error);
    }
  };
  // Kysely's type also has an overload for cursors, which no query of ours uses.
  return { query, release: () => client.release(isBroken) } as unknown as PostgresPoolClient;
}

function connect(url: string, answerWithinMs: number | undefined, watcher: PostgresWatcher): Database {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "shadowdrop",
    connectionTimeoutMillis: CONNECT_WITHIN_MS,
    query_timeout: answerWithinMs,
    keepAlive: true,
    types,
  });
  // Unheard, a lost connection would end the process. The query that meets it reports it.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  const current = new Set<pg.PoolClient>();
  pool.on("connect", (client) => current.add(client)).on("remove", (client) => current.delete(client));
  const dialect = new PostgresDialect({
    pool: { connect: () => borrow(pool, current, watcher), end: () => pool.end() },
  });
  return new Kysely({ dialect });
}

async function checkEncoding(db: Database, isNew: boolean): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`SHOW server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII converts nothing, so what is already stored in it is whole.
  if (encoding === "UTF8" || (encoding === "SQL_ASCII" && !isNew)) return;
  throw new Error(
    `its encoding is ${encoding}, and names need UTF8. Make a database with createdb --encoding UTF8 --locale C --template template0`,
  );
}

async function upgrade(db: Database): Promise<void> {
  await sql`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
  await sql`CREATE TABLE IF NOT EXISTS schema_versions (version integer PRIMARY KEY)`.execute(db);
  const { rows } = await sql<{ version: number | null }>`SELECT max(version) AS version FROM schema_versions`.execute(
    db,
  );
  const version = rows[0]?.version ?? 0;
  await checkEncoding(db, version === 0);
  if (version > SCHEMA_VERSION) {
    const versions = `schema ${version}; this one knows ${SCHEMA_VERSION}`;
    throw new Error(`it is from a newer version of Shadowdrop (${versions}), and was left untouched`);
  }
  if (version === SCHEMA_VERSION) return;
  await migrate(db, "postgres", version);
  await sql`INSERT INTO schema_versions VALUES (${SCHEMA_VERSION})`.execute(db);
}

/** Resolves to the first URL that the server admits. */
async function upgradeAt([url = "", ...others]: string[]): Promise<string> {
  // A migration may rightly take longer than any query in play.
  const patient = connect(url, undefined, () => undefined);
  try {
    await patient.transaction().execute(upgrade);
    return url;
  } catch (error) {
    const cause = error instanceof Outage ? error.cause : error;
    if (others.length > 0 && wantsOtherWay(cause)) return upgradeAt(others);
    throw cause;
  } finally {
    await patient.destroy();
  }
}

/** Creates or migrates the tables. While the server is away, queries reject with an `Outage`. */
export async function openPostgres(url: string, watcher: PostgresWatcher = () => undefined): Promise<Database> {
  try {
    return connect(await upgradeAt(urlsToTry(url)), ANSWER_WITHIN_MS, watcher);
  } catch (error) {
    const advice = isReadOnly(error)
      ? ". Name the primary, not a replica"
      : certificateAdvice(error, "add sslrootcert=FILE with its authority's; sslmode=require alone checks none");
    throw new StartupError(`DATABASE_URL ${placeOf(url)} cannot be used: ${causeOf(error)}${advice}`);
  }
}

/** Changes nothing, but fails as a write would, so the watcher hears how the server is. */
export async function probePostgres(db: Database): Promise<void> {
  await sql`DELETE FROM schema_versions WHERE false`.execute(db).catch(() => null);
}
