import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fileAddressOf, loadReplay } from "./load";

const ID = "k3x9a07qm2zc";
const fixture = (extension) => readFileSync(new URL(`../../replay/fixtures/version-1.${extension}`, import.meta.url));

test.each([
  [`https://play.example/replay/${ID}`, `https://play.example/api/replays/${ID}`],
  [` https://play.example/sd/replay/${ID.toUpperCase()}/?from=chat#top\n`, `https://play.example/sd/api/replays/${ID}`],
  [`https://play.example/replay/${ID}/embed?autoplay`, `https://play.example/api/replays/${ID}`],
  [`https://play.example/replay/${ID}).`, `https://play.example/api/replays/${ID}`],
  [`https://play.example/api/replays/${ID}?form=text`, `https://play.example/api/replays/${ID}?form=text`],
  [`/replay/${ID}.sdr`, `https://blog.example/replay/${ID}.sdr`],
  ["replay/final", "https://blog.example/posts/replay/final"],
])("%j is fetched from %s", (src, address) => {
  expect(fileAddressOf(src, "https://blog.example/posts/")).toBe(address);
});

const FILES = {
  "/round.sdr": fixture("sdr"),
  "/round.json": fixture("json"),
  "/cut.sdr": fixture("sdr").subarray(0, 40),
  "/false.json": String(fixture("json")).replace('"winner": 0', '"winner": 1'),
};
const server = createServer(({ url }, response) => {
  if (url === "/endless") {
    const more = () => response.write(Buffer.alloc(2 ** 20));
    response.on("drain", more);
    more();
  } else if (url === "/broken") response.destroy();
  else response.writeHead(url in FILES ? 200 : url === "/private" ? 401 : 404).end(FILES[url]);
});
beforeAll(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));
afterAll(() => void server.close().closeAllConnections());
const load = (src) => loadReplay(src, `http://127.0.0.1:${server.address().port}`, new AbortController().signal);

test.each([
  ["round.sdr", ["Bot 4", "Bot 3"], "timeLimit"],
  ["round.json", ["Bot 3", "Bot 2"], "topOut"],
])("%s is read and played to its result", async (src, names, reason) => {
  expect(await load(src)).toMatchObject({ names, seekable: { result: { reason } } });
});

test.each([
  ["", "missing", "no src"],
  ["gone.sdr", "missing", "/gone.sdr"],
  ["private", "unreachable", "401"],
  ["broken", "unreachable", "out of reach"],
  ["http://", "unreachable", "out of reach"],
  ["cut.sdr", "invalid", "cut"],
  ["false.json", "invalid", "claims"],
  ["endless", "invalid", "16 MiB"],
])("%j is %s", async (src, problem, cause) => {
  expect(await load(src)).toEqual({ problem, cause: expect.stringContaining(cause) });
});
