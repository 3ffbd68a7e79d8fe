import { expect, it } from "vitest";
import { serve } from "../../testing/server";

async function copyAt(origin, headers = {}) {
  const answer = await fetch(`${origin}/sw.js`, { headers });
  expect(answer.headers.get("cache-control")).toBe("no-store");
  const [, copy, code] = /^const COPY = (.*);\nimportScripts\("(.*)"\);$/m.exec(await answer.text());
  return { ...JSON.parse(copy), code };
}

it("serves all that the worker is told to store, and the pages in its language and for nobody", async () => {
  const { origin } = await serve({ OFFLINE_COPY: "true" });
  const { assets, icons, pages, unreachable, code } = await copyAt(origin, { "accept-language": "de-CH" });
  expect(Object.keys(pages)).toEqual(expect.arrayContaining(["", "solo", "bot", "replay"]));
  for (const path of [code, ...assets, ...icons])
    expect([path, (await fetch(`${origin}/${path}`, { method: "HEAD" })).status]).toEqual([path, 200]);
  for (const path of [unreachable, ...Object.values(pages)]) {
    const answer = await fetch(`${origin}/${path}`, { headers: { cookie: "shadowdrop_language=ja" } });
    expect([answer.status, answer.headers.getSetCookie()]).toEqual([200, []]);
    const html = await answer.text();
    expect(html).toContain('lang="de" data-locale="de-CH"');
    expect(assets).toEqual(expect.arrayContaining(html.match(/assets\/[^"]+/g)));
  }
});

it("has no stored page of another build, nor of a kind that needs the server", async () => {
  const { origin } = await serve({ OFFLINE_COPY: "true" });
  const { build } = await copyAt(origin);
  for (const path of ["0123456789ab/solo", `${build}/room`, `${build}/constructor`])
    expect((await fetch(`${origin}/assets/offline/${path}`)).status).toBe(404);
});
