import { createRoom } from "@shadowdrop/client";
import { expect, it } from "vitest";
import { serve } from "../../testing/server";

const TAILS = [
  ".",
  ")",
  ">",
  ",",
  ").",
  "]",
  "!",
  ";",
  ":",
  "'",
  '"',
  "*",
  "_",
  "…",
  "。",
  "»",
  "%",
  "/)",
  "%20",
  "%E2",
];

it.each(["", "/games/SD"])("opens a page whose link has gained punctuation, under %j", async (base) => {
  const { origin } = await serve({ PUBLIC_URL: `http://club.test${base}` });
  const room = await createRoom(origin + base);
  for (const link of [room, `${room}/projector`, `${origin}${base}/solo`]) {
    for (const tail of link === room ? TAILS : TAILS.slice(0, -1)) {
      const { status, url } = await fetch(link + tail);
      expect([tail, status, url]).toEqual([tail, 200, link]);
    }
  }
  for (const tail of ["/).", ...(base ? ["."] : [])]) {
    expect((await fetch(origin + base + tail)).url).toBe(`${origin}${base}/`);
  }
});

it("opens a room whose address was typed on another keyboard, or runs into a sentence", async () => {
  const { origin } = await serve();
  const room = await createRoom(origin);
  const code = room.slice(-6);
  const wide = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  for (const path of [`/r/${wide}`, `/R/${code}`, `/r/${code},come`, `/r/${code.replace(/.../, "$& ")}`]) {
    expect((await fetch(origin + path)).url).toBe(room);
  }
});

it.each([
  ["/r/ABC%", "No such room"],
  ["/r/%C0%80/projector", "No such room"],
  [`/r/${"A".repeat(5000)}`, "No such room"],
  ["/replay/%E0%A4%A", "No such replay"],
  ["/replay/%00a", "No such replay"],
  ["/%zz?%", "No such page"],
  ["//elsewhere.test.", "No such page"],
  ["/%5Celsewhere.test.", "No such page"],
])("answers malformed address %# with a page of its own", async (path, heading) => {
  const { origin } = await serve();
  let response = await fetch(origin + path, { redirect: "manual" });
  const next = response.headers.get("location");
  if (next?.startsWith("/replay/")) response = await fetch(origin + next, { redirect: "manual" });
  expect([response.status, await response.text()]).toEqual([404, expect.stringContaining(heading)]);
  expect(response.headers.get("content-security-policy")).toContain("default-src 'none'");
});

it("answers a malformed address under /api in the API's own form", async () => {
  const { origin } = await serve();
  expect(await (await fetch(`${origin}/api/rooms/ABC%`)).json()).toMatchObject({ error: { code: "unknownRoom" } });
});
