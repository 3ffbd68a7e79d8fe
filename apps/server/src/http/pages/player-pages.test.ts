import { createGuest } from "@shadowdrop/client";
import { expect, it } from "vitest";
import { describeBackends } from "../../testing/backends";
import { storeSeason } from "../../testing/season";
import { serve } from "../../testing/server";

describeBackends("the pages of players", (freshStorage) => {
  it("are rendered for whoever asks, under a base path", async () => {
    const { origin, backend } = await serve({ ...(await freshStorage()), PUBLIC_URL: "http://club.test/sd" });
    const site = `${origin}/sd`;
    const [ann, newcomer] = [await createGuest(site, "<b>Ann"), await createGuest(site)];
    const others = [..."BCDEF"].map((letter) => ({ id: `${letter.repeat(19)}-`, name: letter }));
    await storeSeason(backend.archive, [{ id: ann.id, name: ann.name }, ...others], 5);
    const get = (path, viewer) =>
      fetch(site + path, { headers: viewer && { authorization: `Bearer ${viewer.token}` } });
    const textOf = async (...asked) => (await (await get(...asked)).text()).split("<main")[1].split("</main>")[0];

    const own = await textOf(`/p/${ann.id}`, ann);
    for (const part of ["Your profile", "&lt;b>Ann", "Number 1 on the leaderboard", "25 rated rounds"])
      expect(own).toContain(part);
    expect(await textOf(`/p/${ann.id}`)).not.toContain("Your profile");
    expect(await textOf(`/p/${others[0].id}`, ann)).toMatch(/You won<\/dt><dd>4<.*They won<\/dt><dd>1</);
    expect(await textOf("/leaderboard", ann)).toMatch(
      new RegExp(`aria-current="true"><td><b>1<.{0,60}/sd/p/${ann.id}`),
    );
    expect(await textOf("/leaderboard")).not.toContain('aria-current="true"');

    expect(await textOf(`/p/${newcomer.id}`, newcomer)).toContain("Get a rating");
    for (const id of [newcomer.id, "bot-2", "Cut", "%00"]) {
      const response = await get(`/p/${id}`);
      expect([response.status, await response.text()]).toEqual([404, expect.stringMatching(/No such p(layer|age)/)]);
    }
    const link = `/p/${others[0].id}`;
    for (const typed of [`${link}).`, `${link}/)`, link.replace("p", "P")])
      expect((await get(typed)).url).toBe(site + link);

    const seated = await (await get(`/api/players?ids=${newcomer.id},${ann.id}`)).json();
    expect(seated).toMatchObject({ players: [{ id: ann.id, rating: { rounds: 25 } }] });
    expect((await get("/api/players?ids=a,b,c")).status).toBe(400);
  });
});
