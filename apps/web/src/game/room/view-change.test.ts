import { packAction } from "@shadowdrop/engine";
import { createRoomState, reduceRoom } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { onlyBoardsMoved } from "./view-change";

const players = ["Ann", "Bob"].map((name) => ({ id: name, name }));
const room = reduceRoom(createRoomState("ABC234", 0), { type: "roundStarted", id: "r", seed: 1, players, at: 0 });
const view = { room, connection: "live" };
const drop = (before, timeMs) =>
  reduceRoom(before, { type: "batch", seat: 1, actions: [packAction(timeMs, "hardDrop")] });

test("a batch needs no render, unless it is a top-out", () => {
  let latest = drop(room, 1);
  expect(onlyBoardsMoved(view, { ...view, room: latest })).toBe(true);
  while (latest.round.play.boards[1].piece) latest = drop(latest, latest.position);
  expect(onlyBoardsMoved(view, { ...view, room: latest })).toBe(false);
});

test("an event, or a change in the connection, does", () => {
  const said = reduceRoom(room, { type: "said", member: "Ann", text: "hi", at: 1 });
  expect(onlyBoardsMoved(view, { ...view, room: said })).toBe(false);
  expect(onlyBoardsMoved(view, { room: drop(room, 1), connection: "reconnecting" })).toBe(false);
});
