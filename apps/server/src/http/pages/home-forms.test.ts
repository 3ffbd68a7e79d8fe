import { createGuest, createRoom, createTournament } from "@shadowdrop/client";
import { expect, it } from "vitest";
import { serve } from "../../testing/server";

const submit = (address, fields, headers = {}) =>
  fetch(address, { method: "POST", body: new URLSearchParams(fields), redirect: "manual", headers });

it("sends a guest to their new room under the sub-path, named and seated", async () => {
  const { origin } = await serve({ PUBLIC_URL: "http://club.test/games/sd" });
  const response = await submit(`${origin}/games/sd/`, { intent: "create", name: " Zoë & co " });
  const location = response.headers.get("location");
  expect([response.status, location]).toEqual([303, expect.stringMatching(/^\/games\/sd\/r\/\w{6}$/)]);
  const { room } = await (await fetch(origin + location.replace("/r/", "/api/rooms/"))).json();
  expect(room.members).toMatchObject([{ name: "Zoë & co", id: room.seats[0].member }]);
});

it("gives the page back with the cause and what was typed, as text", async () => {
  const { origin } = await serve();
  const response = await submit(origin, { intent: "create", name: `"><b>${"x".repeat(32)}` });
  const html = await response.text();
  expect(response.status).toBe(400);
  expect(html).toContain("A name can have at most 32 characters.");
  expect(html).toContain(`value="&quot;>&lt;b>${"x".repeat(32)}"`);
});

it("opens a room by its code, and says so if there is none", async () => {
  const { origin } = await serve();
  const link = await createRoom(origin);
  const opened = await submit(origin, { intent: "open", code: ` ${link.toLowerCase()} ` });
  expect(origin + opened.headers.get("location")).toBe(link);
  const missed = await submit(origin, { intent: "open", code: "nope" });
  expect([missed.status, await missed.text()]).toEqual([404, expect.stringContaining("no room with that code")]);
});

it("opens a tournament by its code or its link, and has a 404 for a wrong one", async () => {
  const { origin } = await serve();
  const link = await createTournament(origin, { name: "Cup", format: "swiss" }, (await createGuest(origin)).token);
  for (const code of [link, `${link}/hall`, link.slice(-6).toLowerCase()])
    expect(origin + (await submit(origin, { code })).headers.get("location")).toBe(link);
  const missed = await submit(origin, { code: `${origin}/t/ABC234` });
  expect([missed.status, await missed.text()]).toEqual([404, expect.stringContaining("no tournament with that code")]);
  const page = await fetch(`${origin}/t/ABC234`);
  expect([page.status, await page.text()]).toEqual([404, expect.stringContaining("No such tournament")]);
  expect((await fetch(`${link.toLowerCase()}.`)).url).toBe(link);
});

it("refuses another site's form without replacing the guest's cookie", async () => {
  const { origin } = await serve();
  const response = await submit(origin, { intent: "create" }, { origin: "http://elsewhere.test" });
  expect([response.status, response.headers.get("set-cookie")]).toEqual([403, null]);
});

it("leaves the JSON routes closed to forms", async () => {
  const { origin } = await serve();
  expect((await submit(`${origin}/api/rooms`, { name: "Ada" })).status).toBe(415);
});

it("serves the home page at the bare sub-path, whatever query a shared link has gained", async () => {
  const { origin } = await serve({ PUBLIC_URL: "http://club.test/sd" });
  const paths = ["/sd", "/sd?from=chat", "/sd/?from=chat", "/sdx"];
  const statuses = await Promise.all(paths.map(async (path) => (await fetch(origin + path)).status));
  expect(statuses).toEqual([200, 200, 200, 404]);
});

it("sends a browser from the bare sub-path into the scope of its offline copy", async () => {
  const { origin } = await serve({ PUBLIC_URL: "http://club.test/sd" });
  const visit = { redirect: "manual", headers: { "sec-fetch-dest": "document" } };
  const sentTo = async (path) => (await fetch(origin + path, visit)).headers.get("location");
  // The last is from a proxy that strips the sub-path, and would go round for ever.
  const paths = ["/sd", "/sd?lang=ja", "/sd/", "/sd/solo", "/"];
  expect(await Promise.all(paths.map(sentTo))).toEqual(["/sd/", "/sd/?lang=ja", null, null, null]);
});

it("refuses a field that is not text as the sender's fault", async () => {
  const { origin } = await serve();
  const body = JSON.stringify({ intent: "create", name: { toString: 1 } });
  const response = await fetch(origin, { method: "POST", body, headers: { "content-type": "application/json" } });
  expect([response.status, await response.text()]).toEqual([
    400,
    expect.stringContaining("could not accept what this page sent (malformed)"),
  ]);
});

it("seats nobody for a browser that dropped the page's cookie, and says so", async () => {
  const { origin } = await serve();
  const response = await submit(origin, { intent: "quick", name: "Ada" }, { origin });
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining("allow cookies")]);
  expect(await (await fetch(`${origin}/api/rooms`)).json()).toEqual({ rooms: [] });
});
