import { createRoomState, decodeRelayMessage, encodeEntry } from "@shadowdrop/protocol";
import { expect, test } from "vitest";
import { RELAY_LIMITS } from "../limits";
import { BackfillBuffer } from "../logs/backfill-buffer";
import { Audience } from "./audience";
import { Connection } from "./connection";

const { spectatorsAtOnce } = RELAY_LIMITS;

function crowdOf(size) {
  const ledger = { committed: createRoomState("ABC234", 0), backfillBuffer: new BackfillBuffer(0, 0) };
  const deferred = [];
  const audience = new Audience(ledger, (work) => deferred.push(work));
  const heard = Array.from({ length: size }, (_, index) => {
    const counts = [];
    const send = (frame) => counts.push(...decodeRelayMessage(frame).entries.map((entry) => entry.count));
    const connection = new Connection({ guest: { id: `${index}` }, hello: {} }, { send }, null, 0);
    connection.cursor = 0;
    audience.connections.add(connection);
    return counts;
  });
  const commit = () => {
    const position = ledger.committed.position + 1;
    ledger.committed = { ...ledger.committed, position };
    ledger.backfillBuffer.add(encodeEntry({ type: "crowdCounted", count: position, at: 0 }));
    audience.tick(0);
  };
  const runDeferred = () => {
    while (deferred.length > 0) deferred.shift()(0);
  };
  return { audience, heard, deferred, commit, runDeferred };
}

test("a crowd is written to a few at a time", () => {
  const { heard, deferred, commit } = crowdOf(3 * spectatorsAtOnce);
  const told = () => heard.filter((counts) => counts.length > 0).length;
  commit();
  expect(told()).toBe(spectatorsAtOnce);
  deferred.shift()(0);
  expect(told()).toBe(2 * spectatorsAtOnce);
});

test("what is committed while a crowd is being told reaches everyone, once and in order", () => {
  const { audience, heard, deferred, commit, runDeferred } = crowdOf(3 * spectatorsAtOnce);
  commit();
  commit();
  expect(deferred).toHaveLength(1);
  runDeferred();
  audience.tick(0);
  runDeferred();
  expect(heard).toEqual(heard.map(() => [1, 2]));
});
