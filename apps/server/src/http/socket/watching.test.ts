import { createGuest, createRoom, createTournament, openRoom, openTournament, until } from "@shadowdrop/client";
import { rawSocket } from "@shadowdrop/testing/raw-socket";
import { enter } from "@shadowdrop/testing/sessions";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { serve } from "../../testing/server";
import { ADDRESS_LIMITS } from "../limits/limits";

async function watch(open, link) {
  const session = open(link, { watchOnly: true, WebSocket });
  onTestFinished(() => session.close());
  await until(session, ({ connection }) => connection === "live");
  return session;
}

test("a watcher with no token follows a room, can ask for nothing, and leaves nothing in its log", async () => {
  const { origin } = await serve();
  const link = await createRoom(origin);
  const ann = await enter(link, "Ann");
  const { position } = ann.view.room;
  const [watcher, other] = [await watch(openRoom, link), await watch(openRoom, link)];
  expect(await watcher.request({ type: "rename", name: "Eve" })).toMatchObject({ code: "watchOnly" });
  other.close();

  await ann.request({ type: "say", text: "Hello" });
  const { room } = await until(watcher, (view) => view.room.log.at(-1)?.text === "Hello");
  expect(room).toMatchObject({ position: position + 1, crowd: 0, members: [{ name: "Ann" }] });
});

test("a watcher with no token is sent what anyone may see of a tournament", async () => {
  const { origin } = await serve();
  const link = await createTournament(origin, { name: "Cup", format: "swiss" }, (await createGuest(origin)).token);
  const { tournament } = (await watch(openTournament, link)).view;
  expect(tournament.settings.name).toBe("Cup");
  expect(tournament.secrets).toBeFalsy();
});

test("watching is no way around the limit on guessing codes", async () => {
  const { origin } = await serve();
  const link = await createRoom(origin);
  const refusalAt = async (room) => {
    const peer = await rawSocket(room);
    peer.hello({ watchOnly: true });
    await peer.closed;
    return peer.heard[0].refusal;
  };
  for (let guess = 0; guess < ADDRESS_LIMITS.wrongCodes; guess++)
    expect((await refusalAt(`${origin}/r/no`)).code).toBe("unknownRoom");
  for (const room of [`${origin}/r/no`, link]) expect((await refusalAt(room)).values.cause).toBe("wrongRoomCodes");
});
