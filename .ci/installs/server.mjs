import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Runs a project's `shadowdrop` command on a free loopback port and new data, for as long as `use` takes. */
export async function withServer(project, use, settings = {}) {
  const server = spawn(join(project, "node_modules/.bin/shadowdrop"), ["--port", "0", "--host", "127.0.0.1"], {
    cwd: project,
    env: { PATH: process.env.PATH, LOG_LEVEL: "warn", DATA_DIR: mkdtempSync(join(project, "data-")), ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      const origin = /http:\/\/\S+/.exec(line)?.[0];
      if (origin) return await use(origin);
    }
    assert.fail(`The server in ${project} ended without giving its address`);
  } finally {
    server.kill();
    await exited;
  }
}

/** Resolves to the link of an empty room. */
export async function newRoom(origin) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const { code } = await (await fetch(`${origin}/api/rooms`, request)).json();
  return `${origin}/r/${code}`;
}

async function get(url, type) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} answered ${response.status}`);
  assert.match(response.headers.get("content-type"), type, `${url} has the wrong type`);
  return response.text();
}

/** The page shows `text`, and its scripts and styles load. */
export async function checkPage(link, text) {
  const html = await get(link, /text\/html/);
  assert.ok(html.includes(text), `${link} does not show "${text}"`);
  for (const [ending, type] of [
    ["js", /javascript/],
    ["css", /text\/css/],
  ]) {
    const paths = [...html.matchAll(new RegExp(`(?:src|href)="([^"]+\\.${ending})"`, "g"))].map(([, path]) => path);
    assert.notEqual(paths.length, 0, `${link} loads no .${ending} file`);
    for (const path of paths) await get(new URL(path, link), type);
  }
}
