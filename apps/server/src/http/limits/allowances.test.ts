import { createGuest, createRoom } from "@shadowdrop/client";
import { eventually, rawSocket } from "@shadowdrop/testing/raw-socket";
import { expect, onTestFinished, test, vi } from "vitest";
import { PLACE_KEPT_MS } from "../../storage/known-guests";
import { describeBackends } from "../../testing/backends";
import { BEHIND_PROXY, from, setLimits } from "../../testing/limits";
import { serve } from "../../testing/server";
import { newToken } from "../context/tokens";
import { ADDRESS_LIMITS, GUEST_LIMITS } from "./limits";

const CLUB = "192.0.2.1";
const stranger = () => ({ token: newToken() });

async function status(url, request) {
  const response = await fetch(url, request);
  await response.arrayBuffer();
  return response.status;
}

/** A socket whose token is only in its hello, as a program's is, and how that was answered. */
async function greet(link, address, { token }) {
  const peer = await rawSocket(link, from(address));
  peer.hello({ token });
  const answer = await eventually(() => {
    const { type, refusal } = peer.heard.find((message) => ["welcome", "refusal"].includes(message.type));
    return refusal?.code ?? type;
  });
  return { ...peer, answer };
}

describeBackends("a shared address", (storage) => {
  async function setUp(limits) {
    setLimits(ADDRESS_LIMITS, limits);
    const env = { ...(await storage()), ...BEHIND_PROXY };
    const first = await serve(env);
    const link = await createRoom(first.origin);
    // In a cluster, another node must know them too.
    const { origin } = env.REDIS_URL ? await serve(env) : first;
    return { ...first, link, origin, there: link.replace(first.origin, origin) };
  }

  test("serves its known guests after someone has spent its allowance with guests of their own making", async () => {
    const { origin, link, there } = await setUp({ requests: 20, newRooms: 5, wrongCodes: 3, knownGuests: 4 });
    const ann = stranger();
    await greet(link, CLUB, ann);
    const post = (guest) => status(`${origin}/api/rooms`, { method: "POST", ...from(CLUB, guest) });
    for (let tries = 0; tries < 25; tries++) await status(`${origin}/r/AAAAAA`, from(CLUB, stranger()));
    for (let tries = 0; tries < 5; tries++) await post(stranger());

    const fortunesOf = async (guest) => [
      await status(there, { headers: { ...from(CLUB).headers, cookie: `shadowdrop_guest=${guest.token}` } }),
      await status(`${origin}/api/rooms`, from(CLUB, guest)),
      await status(await createRoom(origin), from(CLUB, guest)),
      await post(guest),
      (await greet(there, CLUB, guest)).answer,
    ];
    expect(await fortunesOf(ann)).toEqual([200, 200, 200, 200, "welcome"]);
    expect(await fortunesOf(stranger())).toEqual([429, 429, 429, 429, "tooFast"]);
  });

  test("gets only so much more by making guests, and knows one who chose a name elsewhere", async () => {
    setLimits(GUEST_LIMITS, { requests: 2 });
    const { origin } = await setUp({ requests: 1, knownGuests: 3 });
    const named = [];
    while (named.length < 6) named.push(await createGuest(origin, "Made"));
    await status(`${origin}/api/rooms`, from(CLUB));
    const served = [];
    for (const guest of [stranger(), ...named]) {
      const statuses = [];
      while (statuses.length < 4) statuses.push(await status(`${origin}/api/rooms`, from(CLUB, guest)));
      served.push(statuses.filter((each) => each === 200).length);
    }
    expect(served).toEqual([0, 2, 2, 2, 0, 0, 0]);
  });

  test("gives a known guest's place to another only after an evening unseen", async () => {
    const { knownGuests } = (await setUp({})).backend;
    let now = 0;
    knownGuests.now = () => now;
    const meet = async (...guests) => {
      const known = [];
      for (const guest of guests) known.push(await knownGuests.meet(CLUB, guest, 2));
      return known;
    };
    expect(await meet("ann", "ben", "cy")).toEqual([true, true, false]);
    now = PLACE_KEPT_MS;
    expect(await meet("ann", "cy", "dee")).toEqual([true, true, false]);
    expect([await knownGuests.has(CLUB, "ben"), await knownGuests.has(CLUB, "cy")]).toEqual([false, true]);
  });

  test("keeps a few sockets for each known guest, and takes back those that close", async () => {
    setLimits(GUEST_LIMITS, { sockets: 1 });
    const { link } = await setUp({ sockets: 2, knownGuests: 1 });
    const ann = stranger();
    await status(link, from(CLUB, ann));
    const peers = [];
    for (const guest of [stranger(), stranger(), stranger(), ann, ann]) peers.push(await greet(link, CLUB, guest));
    expect(peers.map(({ answer }) => answer)).toEqual(["welcome", "welcome", "tooFast", "welcome", "tooFast"]);
    peers[0].socket.close();
    await eventually(async () => expect((await greet(link, CLUB, stranger())).answer).toBe("welcome"));
  });

  test("has the names of only so many strangers stored, and the rest keep theirs in the room", async () => {
    const { link, backend } = await setUp({ newNames: 1, knownGuests: 1 });
    const stores = vi.spyOn(backend.archive, "storeGuest");
    for (const name of ["Known", "Counted", "Passing"])
      expect(await (await greet(link, CLUB, stranger())).request({ type: "rename", name })).toBeNull();
    expect(stores.mock.calls.map(([{ name }]) => name)).toEqual(["Known", "Counted"]);
    expect((await backend.rooms.snapshot(link.slice(-6))).members.at(-1).name).toBe("Passing");
  });
});

test.each([
  ["2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", "2001:db8:0:2::1"],
  ["::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"],
])("%s and %s are one address, and %s is another", async (...addresses) => {
  setLimits(ADDRESS_LIMITS, { sockets: 1, verifications: 1 });
  setLimits(GUEST_LIMITS, { sockets: 0 });
  const { origin } = await serve(BEHIND_PROXY);
  const link = await createRoom(origin);
  const answers = [];
  for (const address of addresses) {
    answers.push(await status(`${origin}/api/replays/verify`, { method: "POST", ...from(address) }));
    answers.push((await greet(link, address, stranger())).answer);
  }
  expect(answers).toEqual([200, "welcome", 429, "tooFast", 200, "welcome"]);
});

test("a refusal says when to try again, and does not outlast the calendar's being put back", async () => {
  setLimits(ADDRESS_LIMITS, { requests: 1 });
  const lobby = `${(await serve()).origin}/api/rooms`;
  await status(lobby);
  const refused = await fetch(lobby);
  expect([refused.status, (await refused.json()).error.code]).toEqual([429, "tooFast"]);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(Date, "now").mockReturnValue(Date.now() - 365 * 86_400_000);
  expect(await status(lobby)).toBe(200);
});
