import { createGuest } from "@shadowdrop/client";
import { launch } from "@shadowdrop/testing/command";
import { expect, it } from "vitest";
import { withDatabase } from "../backend/open-database";
import { readSettings } from "../settings/settings";
import { describeBackends } from "../testing/backends";
import { Careers } from "../testing/careers";
import { serve } from "../testing/server";
import { recomputeRatings } from "./ratings";

describeBackends("the operator's commands", (fresh) => {
  it("hide, show and rename a player beside a running server, and recompute and mend ratings", async () => {
    const env = await fresh();
    const server = await serve(env);
    const [ann, ben] = [{ id: "-nn".padEnd(20, "0"), name: "Ann" }, await createGuest(server.origin, "Ben")];
    await server.backend.archive.storeGuest(ann);
    await new Careers(server.backend.archive).play(ann, ben);
    const run = async (...words) => {
      const { status, stdout, stderr } = await launch(words, env).exited;
      return `${status} ${stdout}${stderr}`.trim();
    };
    const seen = () => fetch(`${server.origin}/api/players/${ann.id}`).then((response) => response.json());

    expect(await run("player", "hide", ann.id)).toBe("0 Ann is hidden.");
    expect((await seen()).error.code).toBe("unknownPlayer");
    expect(
      await Promise.all([
        run("player", "rename", ` ${server.origin}/p/${ann.id}/?x `, "New", "name"),
        run("player", "show", ann.id),
        run("player", "hide", "Ann"),
        run("recompute-ratings"),
      ]),
    ).toEqual([
      "0 Ann is now called New name.",
      expect.stringMatching(/^0 .* is shown.$/),
      `1 shadowdrop: There is no player "Ann". Give an id, or a profile's link.`,
      "0 Rated rounds: 1. Players: 2. Players whose stored ratings differ: 0.",
    ]);
    expect(await seen()).toMatchObject({ name: "New name", rating: { value: 1662.31, rounds: 1 } });

    const settings = readSettings(env);
    await withDatabase(settings, "brief", (db) => db.updateTable("appearances").set({ value: 1 }).execute());
    const lines = [];
    const mend = () => recomputeRatings(settings, (line) => lines.push(line));
    if (env.DATA_DIR) {
      await expect(mend()).rejects.toThrow(/in use by another Shadowdrop. Stop that one/);
      await server.close();
    }
    await mend();
    await mend();
    expect(lines.slice(-3).join(" ")).toMatch(/differ: 2. They have been corrected. .* differ: 0.$/);
  });
});
