import { createGuest } from "@shadowdrop/client";
import { PROGRESS_LIMITS } from "@shadowdrop/protocol";
import { expect, it, test } from "vitest";
import { describeBackends } from "../../testing/backends";
import { serve } from "../../testing/server";

const NONE = { tallies: [], bests: {} };

async function ask({ origin }, { token }, body?) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const post = body && { method: "POST", body: JSON.stringify(body) };
  return (await fetch(`${origin}/api/me/progress`, { headers, ...post })).json();
}

describeBackends("a player's progress", (fresh) => {
  it("takes many devices at once and twice over, is shown to nobody else, and can be erased", async () => {
    const env = await fresh();
    const first = await serve(env);
    const nodes = [first, env.REDIS_URL ? await serve(env) : first];
    const [ann, ben] = await Promise.all([createGuest(first.origin), createGuest(first.origin)]);
    const uploads = Array.from({ length: 12 }, (_, index) => ({
      tallies: [{ id: `device${index}`, won: [1], lost: [0, 0, 2] }],
      bests: { marathon: 100 + index, sprint: 60_000 + index },
    }));
    await Promise.all(uploads.flatMap((upload) => nodes.map((node) => ask(node, ann, upload))));

    const { tallies, bests } = await ask(nodes[1], ann);
    expect(tallies.map(({ won, lost }) => [won[0], lost[2]])).toEqual(Array(12).fill([1, 2]));
    expect(bests).toEqual({ marathon: 111, sprint: 60_000 });
    expect(await ask(first, ben)).toEqual(NONE);
    await first.backend.archive.progress.erase(ann.id);
    expect(await ask(nodes[1], ann)).toEqual(NONE);
  });
});

test("progress is checked and bounded, and nothing is written for none", async () => {
  const server = await serve();
  const ann = await createGuest(server.origin);
  const full = Array(PROGRESS_LIMITS.levels).fill(PROGRESS_LIMITS.games);
  const tallies = (length, from = 0) =>
    Array.from({ length }, (_, index) => ({ id: `${from + index}`.padStart(16, "a"), won: full, lost: full }));
  for (const [body, cause] of [
    [{ tallies: [{ id: "A b", won: [], lost: [] }] }, "tallies/0/id"],
    [{ tallies: [{ id: "a", won: [-1], lost: [] }] }, "tallies/0/won/0"],
    [{ tallies: [{ id: "a", won: [], lost: [...full, 1] }] }, "tallies/0/lost"],
    [{ tallies: tallies(65) }, "more than 64"],
    [{ bests: { sprint: 0 } }, "bests/sprint"],
    [{ bests: { marathon: "9" } }, "bests/marathon"],
  ])
    expect((await ask(server, ann, body)).error.message).toContain(cause);
  expect(await ask(server, ann, {})).toEqual(NONE);
  expect(await server.backend.archive.progress.db.selectFrom("progress").selectAll().execute()).toEqual([]);

  await ask(server, ann, { tallies: tallies(64) });
  expect((await ask(server, ann, { tallies: tallies(64, 64) })).tallies).toHaveLength(64);
});
