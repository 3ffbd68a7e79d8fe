import { createGuest, createRoom, createTournament } from "@shadowdrop/client";
import { enter } from "@shadowdrop/testing/sessions";
import { PAGE_PATHS } from "@shadowdrop/web";
import { expect, test } from "vitest";
import { ChallengeDriver, playRun } from "../../testing/runs";
import { serve } from "../../testing/server";

const BLOG = "https://blog.example";

/** The paths of the table of pages that another site may frame. */
async function frameablePaths({ origin }) {
  const room = await createRoom(origin);
  const tournament = await createTournament(
    origin,
    { name: "Cup", format: "swiss" },
    (await createGuest(origin)).token,
  );
  const frameable = [];
  for (const { path } of PAGE_PATHS) {
    const code = (path.startsWith("/t/") ? tournament : room).slice(-6);
    const filled = path.replace(/:\w+\?$/, "").replace(":code", code);
    const { headers } = await fetch(origin + filled, { headers: { "sec-fetch-dest": "iframe", referer: BLOG } });
    const [, ancestors] = /frame-ancestors ([^;]*)/.exec(headers.get("content-security-policy"));
    if (ancestors !== "'self'" || !headers.has("x-frame-options"))
      frameable.push([path, ancestors, headers.get("x-frame-options")]);
  }
  return frameable;
}

test("nothing can be framed until the operator says by whom, and then only the views", async () => {
  const [closed, open] = [await serve(), await serve({ FRAME_ORIGINS: BLOG })];
  expect(await frameablePaths(closed)).toEqual([]);
  expect(await frameablePaths(open)).toEqual(
    ["/replay/:id/embed", "/r/:code/projector", "/t/:code/hall"].map((path) => [path, `${BLOG} 'self'`, null]),
  );
  const advice = ({ logged }) => logged.filter((line) => line.includes("FRAME_ORIGINS")).length;
  expect([advice(closed), advice(open)]).toEqual([1, 0]);
});

test("a framed view of what is not there says so, as text with no controls", async () => {
  const { origin, logged } = await serve({ FRAME_ORIGINS: BLOG });
  const framed = async (path) => {
    const response = await fetch(origin + path, { headers: { "sec-fetch-dest": "iframe", referer: BLOG } });
    return [response.status, response.headers.get("content-security-policy").includes(BLOG), await response.text()];
  };
  expect(await framed("/r/ZZZZZZ/projector")).toEqual([404, true, "There is no room with that code."]);
  expect(await framed("/t/ZZZZZZ/hall")).toEqual([404, true, "There is no tournament with that code."]);
  expect(logged.join()).not.toContain("tried to frame");
  expect(await framed("/r/ZZZZZZ")).toEqual([404, false, expect.stringContaining("<html")]);
});

test("a view is transparent as it is served, even if its address had to be mended", async () => {
  const { origin } = await serve();
  const link = await createRoom(origin);
  const schemeOf = async (address) => /"color-scheme" content="(\w+)"/.exec(await (await fetch(address)).text())[1];
  expect(await schemeOf(`${link.toLowerCase()}/projector?transparent`)).toBe("normal");
  expect(await schemeOf(`${link}/Projector?transparent=1`)).toBe("normal");
  expect(await schemeOf(`${link}/projector?transparent=false`)).toBe("dark");
  expect(await schemeOf(`${link}?transparent`)).toBe("dark");
});

async function previewOf(link) {
  const html = (await (await fetch(link)).text()).replace(/[\u2068\u2069]/g, "");
  const [title, description] = ["title", "description"].map((tag) => html.match(`"og:${tag}" content="([^"]*)"`)[1]);
  return { title, description, html };
}

test("a room's preview says who is there, as text, and its crawler is not one of them", async () => {
  const { origin, backend } = await serve();
  const link = await createRoom(origin);
  expect((await previewOf(link)).title).toBe("Both seats are free");
  const [ann, bob] = [await enter(link, '"><b>Ann'), await enter(link, "Bob")];
  await ann.request({ type: "sit" });
  expect((await previewOf(link)).title).toBe("&quot;>&lt;b>Ann is waiting for an opponent");
  await bob.request({ type: "sit" });
  const { position } = bob.view.room;
  expect(await previewOf(link)).toMatchObject({
    title: "&quot;>&lt;b>Ann v Bob",
    description: expect.stringContaining("0–0"),
  });
  expect((await backend.rooms.snapshot(link.slice(-6))).position).toBe(position);
});

test("a solo run's preview has its player, its mode and its mark", async () => {
  const server = await serve();
  const driver = new ChallengeDriver(server);
  const [ann] = await driver.guests("Ann");
  const { id } = await driver.send("challenge-links", ann, playRun("marathon", 1));
  expect(await previewOf(`${server.origin}/replay/${id}`)).toMatchObject({
    title: "Ann · Marathon",
    description: expect.stringMatching(/^\d+ · /),
  });
});
