import { readyDeadline } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { playing, seated } from "../testing/table";

test("after thirty seconds down, players and queue are back within three, with their whole time to get ready", async () => {
  const { world, table, ann, ben } = await seated();
  const cy = await table.join("Cy");
  await table.ask(ann, { type: "configure", settings: { winnerStays: true } });
  await table.ask(cy, { type: "queue", queued: true });
  await world.run(20_000);
  world.machine.crash(30_000);
  await world.run(30_000);
  const upAt = world.machine.now();

  await world.until(() => [ann, ben, cy].every(({ view }) => view.connection === "live"), 3000);
  expect(readyDeadline(cy.view.room)).toBeGreaterThanOrEqual(upAt + 30_000);
  await world.run(upAt + 29_500 - world.machine.now());
  expect(table.room.queue).toEqual(["cy"]);
  await world.until(() => table.room.queue.length === 0, 2000);
});

test("short stalls, however often they come, do not keep a silent player from forfeiting", async () => {
  const { world, table, ann } = await playing();
  ann.device.goOffline(600_000);
  for (let stalls = 0; stalls < 8 && !table.round.result; stalls++) {
    world.machine.stall(1200);
    await world.run(9000);
  }
  expect(table.round.result).toEqual({ winner: 1, reason: "forfeit" });
});
