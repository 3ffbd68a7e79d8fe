import { createGuest, createRoom, until } from "@shadowdrop/client";
import { decodeReplay } from "@shadowdrop/replay";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { expect, test } from "vitest";
import { serve } from "../../testing/server";

test("two who chose names that look alike are told apart in every export, and keep their own elsewhere", async () => {
  const { origin } = await serve();
  const link = await createRoom(origin);
  const [first, second] = [await enter(link, "Ann"), await enter(link, "Bo")];
  await second.request({ type: "rename", name: "аnn" });
  await startRound(first, second);
  topOut(first);
  const { room } = await until(first, (view) => view.room.round.replayStored);

  const get = (path) =>
    fetch(`${origin}/api/${path}`, { headers: { authorization: `Bearer ${second.account.token}` } });
  for (const file of ["history", "history.csv", "standings.csv"]) {
    expect(await (await get(`rooms/${room.code}/${file}`)).text()).toContain('"аnn (2)"');
  }
  const { replay } = decodeReplay(new Uint8Array(await (await get(`replays/${room.round.id}`)).arrayBuffer()));
  expect(replay.players.map(({ name }) => name)).toEqual(["Ann", "аnn (2)"]);
  expect((await (await get("me/rounds")).json()).guest.name).toBe("аnn");
});

test("a blank name is refused, and one that an earlier release stored gives way to a given one", async () => {
  const { origin, backend } = await serve();
  await expect(createGuest(origin, "\u3164")).rejects.toThrow(/invisible/);
  const guest = await createGuest(origin);
  await backend.archive.storeGuest({ id: guest.id, name: "\u200b" });
  expect((await enter(await createRoom(origin), guest)).view.guest.name).toBe(guest.name);
});

test("a match that was forfeited says so in the history and its spreadsheet", async () => {
  const { origin, backend } = await serve();
  const link = await createRoom(origin);
  const [ann, ben] = [await enter(link, "Ann"), await enter(link, "Ben")];
  await startRound(ann, ben);
  topOut(ann);
  const { room } = await until(ann, (view) => view.room.round.replayStored);
  const result = { winner: 0, reason: "left", cause: "forfeit" };
  await backend.archive.storeMatch(room.createdAt, { ...room.match, room: room.code, result, endedAt: 1 }, 1);

  const history = `${origin}/api/rooms/${room.code}/history`;
  expect((await (await fetch(history)).json()).matches[0].result).toEqual(result);
  expect(await (await fetch(`${history}.csv`)).text()).toContain('0,1,"Ann","forfeit"');
});
