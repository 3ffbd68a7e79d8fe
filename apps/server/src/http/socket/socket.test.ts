import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createGuest, createRoom, until } from "@shadowdrop/client";
import { packAction } from "@shadowdrop/engine";
import { LIMITS } from "@shadowdrop/protocol";
import { RELAY_LIMITS } from "@shadowdrop/relay";
import { eventually, rawSocket } from "@shadowdrop/testing/raw-socket";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../testing/server";

async function setUp(env = {}) {
  const server = await serve(env);
  const link = await createRoom(server.origin);
  const raw = async (options = {}) => {
    const peer = await rawSocket(link, options);
    peer.hello({ token: (await createGuest(server.origin)).token });
    await peer.next("welcome");
    return peer;
  };
  return { server, link, raw, state: () => server.backend.rooms.snapshot(link.slice(-6)) };
}

test("bad frames and illegal moves get named refusals, change nothing, and disturb no other room", async () => {
  const { server, link, raw, state } = await setUp();
  const elsewhere = await createRoom(server.origin);
  const neighbours = [await enter(elsewhere, "Cy"), await enter(elsewhere, "Di")];
  const [cheat, spectator, honest] = [await raw(), await raw(), await enter(link, "Ann")];
  await cheat.request({ type: "sit" });
  await honest.request({ type: "sit" });
  await cheat.request({ type: "ready", ready: true });
  await honest.request({ type: "ready", ready: true });
  await startRound(...neighbours);

  const batch = (prevActionId, timeMs, kind) => ({
    type: "batch",
    round: 1,
    prevActionId,
    actions: [packAction(timeMs, kind)],
  });
  cheat.send(batch(0, 5, "left"));
  await until(honest, ({ room }) => room.round.play.boards[0].timeMs === 5);
  const before = (await state()).round.play.boards[0];

  const refused = async (peer, frame) => {
    if (frame.type) peer.send(frame);
    else peer.socket.send(frame);
    return peer.refusal();
  };
  expect(await refused(spectator, batch(6, 9, "hardDrop"))).toBe("notSeated");
  expect(await refused(cheat, batch(6, 600_000, "hardDrop"))).toBe("tooEarly");
  expect(await refused(cheat, batch(2, 9, "hardDrop"))).toBe("detached");
  expect(await refused(cheat, batch(6, 9, "receive"))).toBe("illegalAction");
  expect(await refused(cheat, Uint8Array.of(1, 1, 6, 1, 15))).toBe("illegalAction");
  expect(await refused(cheat, { ...batch(0, 9, "tick"), round: 2 })).toBe("noSuchRound");
  for (const frame of [
    "",
    "{",
    "null",
    '{"type":"roundEnded"}',
    new Uint8Array(0),
    Uint8Array.of(1, 1, 6, 3, 0),
    Uint8Array.of(9),
  ]) {
    expect(await refused(cheat, frame)).toBe("malformed");
  }
  expect(await cheat.request({ type: "ready", ready: true })).toBe("roundInProgress");
  expect(await spectator.request({ type: "clock", command: { type: "start" } })).toBe("notSeated");
  // The seat comes from the connection, whatever the message says.
  expect(await spectator.request({ type: "resign", round: 1, seat: 1, member: honest.account.id })).toBe("notSeated");

  expect(await state()).toMatchObject({ round: { result: null }, clock: { countdown: null } });
  expect((await state()).round.play.boards[0]).toEqual(before);
  topOut(neighbours[0]);
  const { room } = await until(neighbours[1], (view) => view.phase === "ended");
  expect(room.round.result).toEqual({ winner: 1, reason: "topOut" });
  expect(server.logged).toEqual([]);
});

test("a socket that does not start with a good hello is told why and closed", async () => {
  const { server, link } = await setUp();
  const { token } = await createGuest(server.origin);
  const cases = [
    ["helloFirst", link, (peer) => peer.send({ type: "ping", id: 1 })],
    ["versionMismatch", link, (peer) => peer.hello({ token, version: 2 })],
    ["badToken", link, (peer) => peer.hello({})],
    ["badToken", link, (peer) => peer.hello({ token: "guess" })],
    ["unknownRoom", `${server.origin}/r/AAAAAA`, (peer) => peer.hello({ token })],
  ];
  for (const [code, room, act] of cases) {
    const peer = await rawSocket(room);
    act(peer);
    expect(await peer.refusal()).toBe(code);
    await peer.closed;
  }
});

test("an oversized frame is named and ends only that socket", async () => {
  const { raw } = await setUp();
  const [big, other] = [await raw(), await raw()];
  big.socket.send(new Uint8Array(LIMITS.frameBytes + 1));
  expect(await big.closed).toBe(1009);
  expect(await other.request({ type: "sit" })).toBeNull();
});

test("a flood of requests is refused, and a flood of frames is cut off", async () => {
  const { raw, state } = await setUp();
  const peer = await raw();
  for (let id = 0; id < 200; id++) peer.send({ type: "request", id, request: { type: "say", text: "spam" } });
  await eventually(() => expect(peer.heard.filter(({ type }) => type === "reply")).toHaveLength(200));
  const granted = peer.heard.filter((message) => message.type === "reply" && !message.refusal);
  expect(granted.length).toBeLessThan(100);
  expect((await state()).log.filter(({ kind }) => kind === "chat")).toHaveLength(granted.length);

  for (let id = 0; id < 5000; id++) peer.send({ type: "ping", id });
  expect(await peer.refusal()).toBe("tooFast");
  await peer.closed;
});

test("a foreign origin is refused, and an allowed one must bring its own token", async () => {
  const { server, link, raw } = await setUp({ ALLOWED_ORIGINS: "https://friend.example" });
  const cookie = (await fetch(server.origin)).headers.get("set-cookie").split(";")[0];
  for (const origin of ["https://foe.example", "null"]) {
    const foreign = await rawSocket(link, { origin, headers: { cookie } });
    foreign.hello({});
    expect(await foreign.closed).toBe(1008);
    expect(foreign.heard).toMatchObject([{ refusal: { code: "foreignOrigin" } }]);
  }
  const riding = await rawSocket(link, { origin: "https://friend.example", headers: { cookie } });
  riding.hello({});
  expect(await riding.refusal()).toBe("badToken");
  await raw({ origin: "https://friend.example" });

  const own = await rawSocket(link, { origin: server.origin, headers: { cookie } });
  own.hello({});
  expect((await own.next("welcome")).guest.name).toMatch(/^\w+ \w+$/);
});

test("a reader that never reads is cut off", async () => {
  const { server, link, raw, state } = await setUp();
  const text = "😀".repeat(LIMITS.messageLength);
  const talk = async (peer) => {
    for (let line = 0; line < 25; line++) await peer.request({ type: "say", text });
  };
  const talkers = await Promise.all([raw(), raw(), raw(), raw()]);
  await Promise.all(talkers.map(talk));

  const guest = await createGuest(server.origin, "Deaf");
  const deaf = await rawSocket(link);
  deaf.hello({ token: guest.token });
  await deaf.next("welcome");
  deaf.socket.pause();
  // Each asks for a snapshot of over 100 kB, until the kernel's buffers are full and the relay's begin to fill.
  const asking = setInterval(() => deaf.send({ type: "backfill", position: 2 ** 40 }), 20);
  onTestFinished(() => clearInterval(asking));
  await eventually(async () =>
    expect((await state()).members.find(({ id }) => id === guest.id).absentSince).not.toBeNull(),
  );
  expect(await talkers[0].request({ type: "sit" })).toBeNull();
});

test("a silent page outlives a proxy's 60 s timeout, and a dead one is let go", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { server, link, state } = await setUp();

  // Like nginx, it goes by how long the server has sent nothing.
  let heardFromServerAt = Date.now();
  const proxy = createServer((client) => {
    const upstream = connect(Number(new URL(server.origin).port), "127.0.0.1");
    upstream.on("data", () => {
      heardFromServerAt = Date.now();
    });
    for (const end of [client, upstream]) end.on("error", () => undefined);
    client.pipe(upstream).pipe(client);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");

  const join = async (room, options) => {
    const peer = await rawSocket(room, options);
    peer.hello({ token: (await createGuest(server.origin)).token });
    await peer.next("welcome");
    await peer.request({ type: "sit" });
    return peer;
  };
  const silent = await join(link.replace(/:\d+/, `:${proxy.address().port}`), {});
  const dead = await join(link, { autoPong: false });

  for (let elapsedMs = 0; elapsedMs < 600_000; elapsedMs += RELAY_LIMITS.keepAliveMs) {
    vi.advanceTimersByTime(RELAY_LIMITS.keepAliveMs);
    // A round trip at the WebSocket level would count as traffic, so only let the loopback drain.
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(Date.now() - heardFromServerAt).toBeLessThan(60_000);
  }
  await dead.closed;
  expect(await silent.request({ type: "ready", ready: true })).toBeNull();
  expect((await state()).members.map(({ absentSince }) => absentSince === null)).toEqual([true, false]);
});
