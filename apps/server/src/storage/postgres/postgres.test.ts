import { chmodSync, chownSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeCertificate } from "@shadowdrop/testing/certificate";
import { PostgresDaemon } from "@shadowdrop/testing/daemons";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { describeCluster, describeWith, useDaemon } from "@shadowdrop/testing/services";
import { sql } from "kysely";
import { afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { serve } from "../../testing/server";
import { Outage } from "../outage";
import { openPostgres } from "./postgres";

async function open(url) {
  const db = await openPostgres(url);
  onTestFinished(() => db.destroy());
  return db;
}

/** Sessions keep what they started with, as after a failover they stay with the server that they reached. */
async function makeReadOnly(postgres, url) {
  const name = new URL(url).pathname.slice(1);
  const run = (text) => postgres.query(postgres.urlOf("postgres"), text);
  await run(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  await run(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`);
  return () => run(`ALTER DATABASE ${name} RESET ALL`);
}

describeCluster("PostgreSQL", (services) => {
  it("gives up all its connections when one finds that the server has become read-only", async () => {
    const { postgres, env } = await services();
    const db = await open(env.DATABASE_URL);
    const failOver = await makeReadOnly(postgres, env.DATABASE_URL);
    await Promise.all(Array.from({ length: 5 }, () => sql`SELECT 1`.execute(db)));
    await failOver();
    const write = (id) => db.insertInto("guests").values({ id, name: "Ann" }).execute();
    await expect(write("a")).rejects.toBeInstanceOf(Outage);
    await Promise.all(["a", "b", "c", "d", "e"].map(write));
  });

  it("says once that it is read-only, however many reads succeed, and notices by itself when that ends", async () => {
    const { postgres, env } = await services();
    const failOver = await makeReadOnly(postgres, env.DATABASE_URL);
    await expect(serve(env)).rejects.toThrow(/^DATABASE_URL .*read-only.*primary/);
    await failOver();

    const { backend, logged } = await serve(env);
    const failBack = await makeReadOnly(postgres, env.DATABASE_URL);
    await eventually(() => expect(backend.status().storage.postgres).toBe(false));
    for (let i = 0; i < 3; i++) {
      await eventually(() => backend.archive.guestName("ann"));
      await expect(backend.archive.storeGuest({ id: "ann", name: "Ann" })).rejects.toBeInstanceOf(Outage);
    }
    await failBack();
    await eventually(() => expect(backend.status().storage.postgres).toBe(true));
    expect(logged.join().match(/PostgreSQL is \w+/g)).toEqual(["PostgreSQL is away", "PostgreSQL is back"]);
  });

  it.each(["LATIN1", "SQL_ASCII"])("refuses a new %s database, and leaves it empty", async (encoding) => {
    const { postgres } = await services();
    const url = await postgres.createDatabase(`TEMPLATE template0 ENCODING ${encoding}`);
    await expect(open(url)).rejects.toThrow(new RegExp(`^DATABASE_URL .*encoding is ${encoding}.*UTF8`));
    expect(await postgres.query(url, "SELECT * FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  });

  it("goes on with a SQL_ASCII database that it already has, which converts nothing", async () => {
    const { postgres } = await services();
    const url = await postgres.createDatabase("TEMPLATE template0 ENCODING SQL_ASCII");
    await postgres.query(
      url,
      readFileSync(new URL("../../../fixtures/version-1/postgres.sql", import.meta.url), "utf8"),
    );
    const guest = { id: "zoe", name: "Zoë 👋" };
    const insert = (await open(url)).insertInto("guests").values(guest);
    expect(await insert.returning(["id", "name"]).execute()).toEqual([guest]);
  });
});

describeWith(["initdb", "openssl"], "sslmode", () => {
  const running = useDaemon(PostgresDaemon);
  let own = null;
  beforeAll(async () => {
    const { folder } = await running();
    own = makeCertificate(folder, "localhost");
    chownSync(own.key, statSync(folder).uid, statSync(folder).gid);
    chmodSync(own.key, 0o600);
  });
  afterEach(() => vi.unstubAllEnvs());

  /** A server that takes `host`, `hostssl` or `hostnossl` connections. Gives a function that tries a URL's ending. */
  async function serverWith(ssl, connections = "host") {
    const postgres = await running();
    await postgres.stop();
    const rules = join(postgres.folder, "rules");
    writeFileSync(rules, `${connections} all all 127.0.0.1/32 scram-sha-256\n`);
    const settings = { ssl, ssl_cert_file: own.certificate, ssl_key_file: own.key, hba_file: rules };
    await postgres.start(...Object.entries(settings).map(([name, value]) => `--${name}=${value}`));
    return async (query, host = "127.0.0.1") => {
      const db = await open(`${postgres.urlOf("postgres").replace("127.0.0.1", host)}${query}`);
      const { rows } = await sql`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`.execute(db);
      return rows[0].ssl ? "encrypted" : "plain";
    };
  }

  it("encrypts without checking a certificate, unless a mode or an authority asks for that", async () => {
    const connect = await serverWith("on");
    for (const query of ["", "?sslmode=prefer", "?sslmode=require", "?sslmode=no-verify"])
      expect(await connect(query), query).toBe("encrypted");
    for (const query of ["?sslmode=allow", "?sslmode=disable", "?ssl=0"]) expect(await connect(query)).toBe("plain");
    for (const query of ["sslmode=verify-full", "sslmode=verify-ca", "sslrootcert=system", "ssl=true", "sslmode=typo"])
      await expect(connect(`?${query}`), query).rejects.toThrow(/self.signed certificate.*sslrootcert=/);
    vi.stubEnv("PGSSLMODE", "verify-full");
    await expect(connect("")).rejects.toThrow(/self.signed/);
    expect(await connect("?sslmode=require")).toBe("encrypted");
  });

  it("checks the authority that it is given, and with verify-full the host's name", async () => {
    const connect = await serverWith("on");
    const other = makeCertificate(scratchFolder(), "localhost");
    for (const mode of ["require", "verify-ca"]) {
      expect(await connect(`?sslmode=${mode}&sslrootcert=${own.certificate}`)).toBe("encrypted");
      await expect(connect(`?sslmode=${mode}&sslrootcert=${other.certificate}`)).rejects.toThrow(/self.signed/);
    }
    const full = `?sslmode=verify-full&sslrootcert=${own.certificate}`;
    expect(await connect(full, "localhost")).toBe("encrypted");
    await expect(connect(full)).rejects.toThrow(/does not match.*host name that/);
    await expect(connect(`${full}.missing`)).rejects.toThrow(/^DATABASE_URL .*ENOENT.*missing/);
  });

  it("takes the other way only under prefer and allow", async () => {
    for (const server of [["off"], ["on", "hostnossl"]]) {
      const connect = await serverWith(...server);
      for (const query of ["", "?sslmode=prefer"]) expect(await connect(query)).toBe("plain");
      await expect(connect("?sslmode=require")).rejects.toThrow(/does not support SSL|pg_hba/);
    }
    const connect = await serverWith("on", "hostssl");
    expect(await connect("?sslmode=allow")).toBe("encrypted");
    await expect(connect("?sslmode=disable")).rejects.toThrow(/no encryption/);
  });
});
