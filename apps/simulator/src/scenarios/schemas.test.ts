import { decodeRelayMessage } from "@shadowdrop/protocol";
import { misfits } from "@shadowdrop/testing/schemas";
import { afterEach, expect, test, vi } from "vitest";
import { TournamentWitness } from "../invariants/tournament-witness";
import { Witness } from "../invariants/witness";
import { simulate } from "../simulate";
import { simulateTournament } from "../tournament/simulate";
import { World } from "../world/world";

afterEach(() => void vi.restoreAllMocks());

const framesOf = (spy) => spy.mock.calls.map(([, frame]) => frame);
const typesIn = (messages) => new Set(messages.flatMap((message) => message.entries ?? []).map(({ type }) => type));

test("all that is said in evenings and a tournament full of faults fits the published schemas", async () => {
  const spies = [
    vi.spyOn(Witness.prototype, "sent"),
    vi.spyOn(Witness.prototype, "told"),
    vi.spyOn(TournamentWitness.prototype, "told"),
  ];
  for (const seed of [1, 3, 6]) await simulate(new World(seed));
  await simulateTournament(new World(1));

  const [sent, toRooms, toTournaments] = spies.map(framesOf);
  const texts = sent.filter((frame) => typeof frame === "string").map((frame) => JSON.parse(frame));
  const [rooms, tournaments] = [toRooms.map(decodeRelayMessage), toTournaments.map(decodeRelayMessage)];
  expect(misfits("client-message", texts)).toEqual([]);
  expect(misfits("relay-message", rooms)).toEqual([]);
  expect(misfits("tournament-message", tournaments)).toEqual([]);
  expect(typesIn(rooms).size).toBeGreaterThan(12);
  expect(typesIn(tournaments).size).toBeGreaterThan(4);
});
