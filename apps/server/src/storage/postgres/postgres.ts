import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { StartupError } from "../../settings/startup-error";
import { migrate, SCHEMA_VERSION } from "../archive/migrations";
import type { Database } from "../archive/schema";
import { causeOf, Outage, placeOf } from "../outage";

const CONNECT_WITHIN_MS = 5000;
const ANSWER_WITHIN_MS = 15_000;
/** "SHDP": nodes that start together take turns to migrate. */
const MIGRATION_LOCK = 0x53484450;
/** The classes of SQLSTATE that blame the server and not the query: connection, resources, operator and system. */
const SERVER_AT_FAULT = /^(08|53|57|58)/;

/** Every bigint of ours is a count of milliseconds, which a number holds exactly. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Hears of each query: with null if the server answered, and with the cause if it could not. */
type PostgresWatcher = (failure: unknown) => void;

async function borrow(pool: pg.Pool, watcher: PostgresWatcher): Promise<PostgresPoolClient> {
  let isBroken = false;
  const fail = (error: unknown): never => {
    isBroken = true;
    watcher(error);
    throw new Outage(error);
  };
  const client = await pool.connect().catch(fail);
  const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    try {
      const result = await client.query(text, values);
      watcher(null);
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
  const dialect = new PostgresDialect({ pool: { connect: () => borrow(pool, watcher), end: () => pool.end() } });
  return new Kysely({ dialect });
}

async function upgrade(db: Database): Promise<void> {
  await sql`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
  await sql`CREATE TABLE IF NOT EXISTS schema_versions (version integer PRIMARY KEY)`.execute(db);
  const { rows } = await sql<{ version: number | null }>`SELECT max(version) AS version FROM schema_versions`.execute(
    db,
  );
  const version = rows[0]?.version ?? 0;
  if (version > SCHEMA_VERSION) {
    const versions = `schema ${version}; this one knows ${SCHEMA_VERSION}`;
    throw new Error(`it is from a newer version of Shadowdrop (${versions}), and was left untouched`);
  }
  if (version === SCHEMA_VERSION) return;
  await migrate(db, "postgres", version);
  await sql`INSERT INTO schema_versions VALUES (${SCHEMA_VERSION})`.execute(db);
}

/** Creates or migrates the tables. While the server is away, queries reject with an `Outage`. */
export async function openPostgres(url: string, watcher: PostgresWatcher = () => undefined): Promise<Database> {
  // A migration may rightly take longer than any query in play.
  const patient = connect(url, undefined, () => undefined);
  try {
    await patient.transaction().execute(upgrade);
  } catch (error) {
    throw new StartupError(`DATABASE_URL ${placeOf(url)} cannot be used: ${causeOf(error)}`);
  } finally {
    await patient.destroy();
  }
  return connect(url, ANSWER_WITHIN_MS, watcher);
}
