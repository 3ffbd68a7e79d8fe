import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createRoom } from "@shadowdrop/client";
import { BUILT } from "@shadowdrop/testing/command";
import { readMetrics } from "@shadowdrop/testing/metrics";
import { rawSocket } from "@shadowdrop/testing/raw-socket";
import { enter } from "@shadowdrop/testing/sessions";
import { expect, it } from "vitest";
import { serve } from "../testing/server";

it("is ready, and has metrics only when asked, on a loopback port of their own", async () => {
  expect((await serve()).metricsOrigin).toBeNull();
  const { origin, metricsOrigin } = await serve({ METRICS_PORT: "0" });
  expect(metricsOrigin).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const statuses = ["/healthz", "/readyz", "/metrics"].map(async (path) => (await fetch(origin + path)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 404]);

  expect(await readMetrics(metricsOrigin)).toMatchObject({ rooms: 0, sockets: 0, pool_bytes: 0, commits_total: 0 });
  await enter(await createRoom(origin), "Ann");
  const { pool_bytes, commits_total, ...rest } = await readMetrics(metricsOrigin);
  expect(rest).toMatchObject({ rooms: 1, sockets: 1 });
  expect(Math.min(pool_bytes, commits_total)).toBeGreaterThan(0);
  await expect(serve({ METRICS_PORT: new URL(metricsOrigin).port })).rejects.toThrow(/^METRICS_PORT .*EADDRINUSE/);
});

it("has every metric in the docs", async () => {
  const names = (text) => [...new Set(text.match(/shadowdrop_\w+/g))].sort();
  const served = await (await fetch(`${(await serve({ METRICS_PORT: "0" })).metricsOrigin}/metrics`)).text();
  expect(names(readFileSync(new URL("../../../../docs/hosting.md", import.meta.url), "utf8"))).toEqual(
    names(served.match(/^# TYPE .*/gm).join()),
  );
});

it("sends assets compressed and for keeps, and pages for once", async () => {
  const { origin } = await serve();
  const page = await fetch(origin);
  expect(page.headers.get("cache-control")).toBe("no-store");
  const paths = [...new Set((await page.text()).match(/\/assets\/[\w.-]+/g))];
  expect(paths.join()).toMatch(/\.js/);
  expect(paths.join()).toMatch(/\.css/);
  for (const path of paths) {
    for (const [accepted, sent] of [
      ["gzip, br", "br"],
      ["gzip", "gzip"],
      ["identity", null],
    ]) {
      const asset = await fetch(origin + path, { headers: { "accept-encoding": accepted } });
      expect(asset.headers.get("content-encoding")).toBe(sent);
      expect(asset.headers.get("vary")).toMatch(/accept-encoding/i);
      expect(asset.headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
      expect(await asset.text()).toBe(readFileSync(join(BUILT, "web", path), "utf8"));
    }
  }
  expect((await fetch(`${origin}/assets/gone.js`)).headers.get("cache-control")).toBe("no-store");
});

it("logs JSON with no token in it, even at its most talkative and when things fail", async () => {
  const { origin, logged, backend } = await serve({ LOG_LEVEL: "debug" });
  const link = await createRoom(origin);
  const { token } = (await enter(link, "Ann")).account;
  const cookie = `shadowdrop_guest=${token}`;
  await fetch(link, { headers: { cookie } });
  await fetch(`${origin}/api/rooms`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: `{"name": ${token}`,
  });
  const malformed = connect(new URL(origin).port, "127.0.0.1").end(`GET / HTTP/1.1\r\nCookie: ${cookie}\r\n\0\r\n\r\n`);
  await new Promise((resolve) => malformed.resume().on("close", resolve));

  backend.archive.guestName = () => Promise.reject(new Error("The disk is on fire"));
  expect((await fetch(origin, { headers: { cookie } })).status).toBe(500);
  const socket = await rawSocket(await createRoom(origin), { headers: { cookie } });
  socket.hello({ token });
  expect(await socket.refusal()).toBe("unavailable");

  const messages = logged.map((line) => JSON.parse(line).msg);
  expect(messages).toEqual(
    expect.arrayContaining(["incoming request", "A request failed", "A socket could not be let in"]),
  );
  for (const form of [token, [...Buffer.from(token)].join()]) expect(logged.join()).not.toContain(form);
});
