import { playBotRound } from "@shadowdrop/bot";
import { actionTime, createRound, SEATS } from "@shadowdrop/engine";
import { createRoomState, reduceRoom } from "@shadowdrop/protocol";
import { Resident } from "@shadowdrop/relay";
import { expect, test } from "vitest";
import { keepPlaying, playing } from "../testing/table";

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A room as a bots' round starts, and that round's actions as batches of one. */
function recorded(seed, rules) {
  const { actions } = playBotRound({ seed, rules, levels: [5, 4] });
  const players = SEATS.map((seat) => ({ id: `${seat}`, name: "Bot" }));
  const room = reduceRoom(createRoomState("ABC234", 0, rules), { type: "roundStarted", id: "r", seed, players, at: 0 });
  const batches = SEATS.flatMap((seat) => actions[seat].map((action) => ({ type: "batch", seat, actions: [action] })));
  return { room, batches: batches.sort((a, b) => actionTime(a.actions[0]) - actionTime(b.actions[0])) };
}

test("stays equal to the reducer's room through whole rounds", () => {
  const changed = new Set();
  for (const arrival of ["instant", "queued"]) {
    const { room, batches } = recorded(1, { arrival });
    const resident = new Resident();
    const kept = resident.keep(frozen(room));
    let pure = room;
    for (const batch of batches) {
      const before = pure.round.play.boards[batch.seat];
      pure = reduceRoom(pure, batch);
      expect(resident.keep(reduceRoom(kept, batch))).toBe(kept);
      expect(JSON.stringify(kept)).toBe(JSON.stringify(pure));
      for (const [field, value] of Object.entries(pure.round.play.boards[batch.seat]))
        if (value !== before[field]) changed.add(field);
    }
  }
  // So a field that is added to a board, and not copied, cannot go unnoticed.
  expect(Object.keys(createRound({ seed: 1 }).boards[0]).filter((field) => !changed.has(field))).toEqual(["rules"]);
});

test("a room that the relay has handed out stays as it was while play goes on", async () => {
  const { world, table, ann, ben } = await playing();
  for (const page of [ann, ben]) keepPlaying(page);
  const handedOut = [];
  for (let count = 0; count < 12; count++) {
    await world.run(330);
    if (count % 4 === 0) await table.ask(ann, { type: "say", text: "An event among the batches" });
    const room = await world.wait(world.machine.relay.snapshot(table.code));
    handedOut.push({ room, position: room.position });
  }
  expect(handedOut.at(-1).room.round.play.boards[0].pieces).toBeGreaterThan(10);
  for (const { room, position } of handedOut) expect(room).toEqual(table.history.at(position));
});
