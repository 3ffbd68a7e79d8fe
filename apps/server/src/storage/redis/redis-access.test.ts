import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { createSecureContext, createServer } from "node:tls";
import { createRoom, until } from "@shadowdrop/client";
import { makeCertificate } from "@shadowdrop/testing/certificate";
import { launch } from "@shadowdrop/testing/command";
import { PASSWORD } from "@shadowdrop/testing/daemons";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { scratchFolder } from "@shadowdrop/testing/scratch";
import { describeCluster, describeWith } from "@shadowdrop/testing/services";
import { enter } from "@shadowdrop/testing/sessions";
import { expect, it, onTestFinished, vi } from "vitest";
import { roomWithResult } from "../../testing/rounds";
import { serve } from "../../testing/server";
import { openRedis } from "./redis";
import { PROBES } from "./redis-access";

const PAGE = readFileSync(new URL("../../../../../docs/cluster.md", import.meta.url), "utf8");
const COMMANDS = [...new Set(PROBES.map((probe) => probe.split(" ")[0]))];

const linesOf = ({ logged }) => logged.map((line) => JSON.parse(line));
const warningsOf = (node) => linesOf(node).flatMap(({ level, cause, msg }) => (level >= 40 ? [cause ?? msg] : []));

/** Resolves when the node has failed to join three more times. */
async function keepsTrying(node) {
  const tries = () => linesOf(node).filter(({ msg }) => msg === "The lease could not be renewed").length;
  const before = tries();
  await eventually(() => expect(tries()).toBeGreaterThan(before + 2));
  expect((await fetch(`${node.origin}/readyz`)).status).toBe(503);
}

it("probes every command that the server's scripts call", () => {
  const source = new URL("../../", import.meta.url);
  const called = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .flatMap((file) => [...readFileSync(new URL(file, source), "utf8").matchAll(/redis\.p?call\("(\w+)"/g)])
    .map(([, command]) => command);
  expect(called).toContain("XADD");
  expect(
    called.filter((command) => !COMMANDS.includes(command)),
    "to add to PROBES",
  ).toEqual([]);
});

describeCluster("a Redis that refuses", (services) => {
  /** The settings for the docs' user. `allow` sets that user afresh, with some changes. */
  async function documentedUser() {
    const { redis, env } = await services();
    const [, , user, ...rules] = /^ACL SETUSER .*/m.exec(PAGE)[0].replace("password", PASSWORD).split(" ");
    const allow = (...changes) => redis.call("ACL", "SETUSER", user, "reset", ...rules, ...changes);
    await allow();
    const REDIS_URL = `${redis.url.replace("//", `//${user}`)}/1`;
    return { redis, allow, env: { ...env, REDIS_URL, LOG_LEVEL: "debug" } };
  }

  async function chatAt(node) {
    const ann = await enter(await createRoom(node.origin), "Ann");
    await ann.request({ type: "say", text: "before" });
    return async () => {
      await eventually(async () => expect(await ann.request({ type: "say", text: "after" })).toBeNull());
      await until(ann, ({ room }) => room.log.some(({ text }) => text === "after"));
      expect(ann.view.room.log.map(({ text }) => text)).toContain("before");
    };
  }

  it("refuses nothing to two nodes under the docs' user", async () => {
    const { redis, env } = await documentedUser();
    await redis.call("ACL", "LOG", "RESET");
    const [a, b] = [await serve(env), await serve(env)];
    const { code } = await roomWithResult(a.origin);
    await enter(`${b.origin}/r/${code}`, "Cy");
    expect((await fetch(`${b.origin}/api/quick-match`, { method: "POST" })).ok).toBe(true);
    expect((await fetch(`${a.origin}/api/rooms`)).ok).toBe(true);
    expect([warningsOf(a), warningsOf(b)]).toEqual([[], []]);
    await a.close();
    await b.close();
    // The client library offers its name at each connection, and does not mind a refusal.
    expect((await redis.call("ACL", "LOG", "128")).filter((entry) => !/client/.test(entry.join()))).toEqual([]);
  });

  it("stops the start with the command, key or channel that the user lacks", async () => {
    const { allow, env } = await documentedUser();
    const printed = vi.spyOn(console, "warn");
    onTestFinished(() => printed.mockRestore());
    for (const command of [...COMMANDS, "INFO", "EVAL"]) {
      await allow(`-${command}`);
      await expect(openRedis(env.REDIS_URL)).rejects.toThrow(new RegExp(`^REDIS_URL .*lacks a perm.*${command}`, "i"));
    }
    for (const change of ["-evalsha", "-subscribe", "resetkeys", "resetchannels"]) {
      await allow(change);
      await expect(serve(env), change).rejects.toThrow(/^REDIS_URL .*lacks a permission/);
    }
    expect(printed).not.toHaveBeenCalled();
  });

  it("says once that a permission has gone, and goes on when it is back", async () => {
    const { allow, env } = await documentedUser();
    const node = await serve(env);
    const goesOn = await chatAt(node);
    await allow("-xadd");
    await keepsTrying(node);
    await allow();
    await goesOn();
    expect(warningsOf(node)).toEqual([expect.stringMatching(/lacks a permission.*XADD/)]);
  });

  it("says why it cannot come back, when that is not why it left", async () => {
    const { redis, allow, env } = await documentedUser();
    const node = await serve(env);
    await allow("resetpass", ">another");
    await redis.call("CLIENT", "KILL", "USER", "shadowdrop");
    await keepsTrying(node);
    expect(warningsOf(node)).toEqual([expect.stringMatching(/closed/), expect.stringMatching(/WRONGPASS/)]);
  });

  it("says once that it is full, and waits for more than a sliver of room", async () => {
    const { redis, env } = await documentedUser();
    const limit = (bytes) => redis.call("CONFIG", "SET", "maxmemory", `${bytes}`);
    onTestFinished(() => limit(0));
    const node = await serve(env);
    const goesOn = await chatAt(node);
    await limit(1);
    await expect(serve(env)).rejects.toThrow(/^REDIS_URL .*: Redis is full\. Raise its maxmemory$/);
    await keepsTrying(node);
    expect((await fetch(`${node.origin}/api/rooms`, { method: "POST" })).status).toBe(503);
    await limit(Number(/used_memory:(\d+)/.exec(await redis.call("INFO", "memory"))[1]) + 400_000);
    await keepsTrying(node);
    await limit(100_000_000);
    await goesOn();
    expect(warningsOf(node)).toEqual(["Redis is full. Raise its maxmemory"]);
  });

  describeWith(["openssl"], "behind a hosted service's TLS", () => {
    it("is sent the host's name, and has its certificate checked", async () => {
      const { redis, env } = await services();
      const { certificate, key } = makeCertificate(scratchFolder(), "localhost");
      const context = createSecureContext({ cert: readFileSync(certificate), key: readFileSync(key) });
      // It has no certificate for a client that names no host.
      const front = createServer({ SNICallback: (_, give) => give(null, context) }, (socket) => {
        const back = connect(redis.port, "127.0.0.1");
        for (const end of [socket, back]) end.on("error", () => undefined);
        socket.pipe(back).pipe(socket);
      });
      await once(front.listen(0, "localhost"), "listening");
      onTestFinished(() => void front.close());
      const REDIS_URL = `rediss://:${PASSWORD}@localhost:${front.address().port}`;
      await expect(openRedis(REDIS_URL)).rejects.toThrow(/self.signed certificate.*NODE_EXTRA_CA_CERTS/);
      const origin = await launch([], { ...env, REDIS_URL, NODE_EXTRA_CA_CERTS: certificate }).serving();
      expect((await fetch(`${origin}/readyz`)).status).toBe(200);
    });
  });
});
