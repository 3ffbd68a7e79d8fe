import { createGuest, createRoom, until } from "@shadowdrop/client";
import { rawSocket } from "@shadowdrop/testing/raw-socket";
import { describeCluster } from "@shadowdrop/testing/services";
import { enter, startRound } from "@shadowdrop/testing/sessions";
import { expect, it, vi } from "vitest";
import { DEVICE_LIMITS } from "../storage/devices/device-links";
import { describeBackends } from "../testing/backends";
import { BEHIND_PROXY, setLimits } from "../testing/limits";
import { serve } from "../testing/server";
import { ADDRESS_LIMITS } from "./limits/limits";

/** `who` has a `token` or a `cookie`. With a body, it posts. */
async function call({ origin }, path, who = {}, body = undefined) {
  const { token, cookie, headers } = who;
  const response = await fetch(`${origin}/${path}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...(cookie && { cookie }),
      ...headers,
    },
  });
  const cookies = response.headers.getSetCookie().map((line) => line.split(";")[0]);
  expect(cookies.length).toBeLessThan(2);
  const answer = path.startsWith("api/") ? await response.json() : {};
  return { status: response.status, fault: answer.error?.code, ...(cookies[0] && { cookie: cookies[0] }), ...answer };
}

const codeOf = async (node, who) => (await call(node, "api/link-codes", who, {})).code;
const keyOf = async (node, who) => (await call(node, "api/me/recovery-key", who, {})).recoveryKey;
const redeem = (node, body, who = {}) => call(node, "api/guests", who, body);
const linked = async (node, who) => redeem(node, { linkCode: await codeOf(node, who) });
const listOf = (node, who) => call(node, "api/me/devices", who);
const signOut = async (node, who, other) =>
  call(node, `api/me/devices/${(await listOf(node, other)).current}/sign-out`, who, {});

describeBackends("a player's devices", (storage) => {
  /** On one machine, `a` and `b` are the same server. */
  async function setUp(more = {}) {
    const env = { ...(await storage()), ...more };
    const a = await serve(env);
    return { env, a, b: env.REDIS_URL ? await serve(env) : a, ann: await createGuest(a.origin, "Ann") };
  }

  it("are linked by a code that is good once and for ten minutes", async () => {
    const { a, b, ann } = await setUp();
    const linkCode = await codeOf(a, ann);
    expect((await call(b, `link/${linkCode}`)).status).toBe(200);
    const tries = await Promise.all([a, b, a, b, a, b].map((node) => redeem(node, { linkCode, name: "Other" })));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404, 404, 404]);
    const phone = tries.find(({ token }) => token);
    expect(phone).toMatchObject({ id: ann.id, name: "Ann" });
    expect(phone.token).not.toBe(ann.token);
    await call(a, "api/me", phone, { name: "Annie" });
    expect(await call(b, "api/me", ann, {})).toMatchObject({ id: ann.id, name: "Annie" });
    expect((await listOf(b, phone)).devices).toEqual([
      { id: ann.id, label: "A program", linkedAt: null, seenAt: expect.any(Number) },
      { id: expect.any(String), label: "A program", linkedAt: expect.any(Number), seenAt: expect.any(Number) },
    ]);

    const madeAt = a.backend.devices.date();
    const date = vi.spyOn(a.backend.devices, "date").mockReturnValue(madeAt);
    const late = await codeOf(a, phone);
    const statusAfter = async (ms) => {
      date.mockReturnValue(madeAt + ms);
      return (await call(a, "api/me/link-preview", {}, { code: late })).status;
    };
    expect([await statusAfter(599_999), await statusAfter(-3_600_000), await statusAfter(600_000)]).toEqual([
      200, 404, 404,
    ]);
    expect((await redeem(a, { linkCode: late })).fault).toBe("unknownCode");
    for (const body of [{ linkCode: "" }, { linkCode: "\0" }, { linkCode: late, recoveryKey: late }])
      expect((await redeem(a, body)).fault).toBe("malformed");
  });

  it("are bounded, and a recovery key makes room, lasts until it is replaced and is stored only as a hash", async () => {
    setLimits(DEVICE_LIMITS, { devices: 2, linkCodes: 3 });
    const { a, b, ann } = await setUp();
    const codes = [];
    for (let count = 0; count < 4; count++) codes.push(await codeOf(a, ann));
    const tries = await Promise.all(codes.map((linkCode, index) => redeem(index % 2 ? a : b, { linkCode })));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 404, 409, 409]);
    expect((await call(a, "api/link-codes", ann, {})).fault).toBe("tooManyDevices");

    const [old, recoveryKey] = [await keyOf(a, ann), await keyOf(b, ann)];
    const { db } = a.backend.links;
    const tables = ["devices", "link_codes", "recovery_keys"].map((name) => db.selectFrom(name).selectAll().execute());
    const stored = JSON.stringify(await Promise.all(tables));
    for (const secret of [recoveryKey, ...codes, ann.token]) expect(stored).not.toContain(secret);
    expect((await redeem(a, { recoveryKey: old })).fault).toBe("unknownCode");
    const found = await redeem(a, { recoveryKey: recoveryKey.toLowerCase().replace(/.{5}/g, "$& ") });
    expect(found).toMatchObject({ id: ann.id, name: "Ann" });
    expect([(await listOf(a, ann)).fault, (await listOf(b, found)).devices.length]).toEqual(["badToken", 2]);

    const again = await redeem(b, { recoveryKey });
    await signOut(a, found, again);
    const linkCode = await codeOf(a, found);
    await a.backend.devices.signOutAll(ann.id);
    const after = [await listOf(b, found), await redeem(b, { recoveryKey }), await redeem(b, { linkCode })];
    expect(after.map(({ status }) => status)).toEqual([401, 404, 404]);
    expect(await a.backend.devices.list(ann.id)).toEqual([]);
  });

  it("lose their sockets, token and codes when signed out, while the others play on", async () => {
    const { env, a, b, ann } = await setUp();
    const phone = await linked(a, ann);
    const link = await createRoom(a.origin);
    const [laptop, ben] = [await enter(link, ann), await enter(link, "Ben")];
    await laptop.request({ type: "configure", settings: { rated: true } });
    await startRound(laptop, ben);
    const elsewhere = await rawSocket(await createRoom(b.origin));
    elsewhere.hello({ token: ann.token });
    await elsewhere.next("welcome");
    const onPhone = await enter(link.replace(a.origin, b.origin), phone);
    expect([onPhone.view.seat, onPhone.view.control, onPhone.view.room.members.length]).toEqual([0, "elsewhere", 2]);
    await onPhone.request({ type: "takeControl" });

    const linkCode = await codeOf(a, ann);
    expect((await signOut(a, ben.account, ann)).fault).toBe("unknownDevice");
    expect((await signOut(a, phone, ann)).status).toBe(200);
    const { refusal } = await until(laptop, ({ connection }) => connection === "closed");
    expect(refusal).toMatchObject({ code: "badToken", values: { cause: "signedOut" } });
    expect(await elsewhere.refusal()).toBe("badToken");
    await elsewhere.closed;
    await until(onPhone, ({ control }) => control === "here");
    onPhone.input("hardDrop");
    await until(ben, ({ room }) => room.round.play.boards[0].pieces === 1);
    expect((await redeem(b, { linkCode })).fault).toBe("unknownCode");

    await onPhone.request({ type: "resign", round: 1 });
    await until(ben, ({ room }) => room.round.replayStored);
    const { history } = await call(b, "api/me/link-preview", phone, { code: await codeOf(a, ben.account) });
    expect(history).toMatchObject({ rounds: 1, hasMoreRounds: false, rating: { value: expect.closeTo(1338, 0) } });

    await a.close();
    const later = await serve(env);
    const room = `rooms/${link.slice(-6)}`;
    for (const path of ["api/me/rounds", `api/${room}`])
      expect(await call(later, path, ann)).toMatchObject({ status: 401, fault: "badToken" });
    const cookie = `shadowdrop_guest=${ann.token}`;
    for (const path of ["", `r/${link.slice(-6)}`]) {
      const visit = await call(later, path, { cookie });
      expect([visit.status, visit.cookie === cookie]).toEqual([200, false]);
      expect((await listOf(later, visit)).guest.id).not.toBe(ann.id);
    }
    expect((await listOf(later, phone)).devices).toHaveLength(1);
  });

  it("limit guessing by address, but not for the others there", async () => {
    setLimits(ADDRESS_LIMITS, { wrongLinks: 3 });
    const { a, b, ann } = await setUp(BEHIND_PROXY);
    const headers = { "x-forwarded-for": "203.0.113.1" };
    const [code, recoveryKey] = [await codeOf(a, ann), await keyOf(a, ann)];
    const guesses = [{ linkCode: "A".repeat(10) }, { recoveryKey: "A".repeat(25) }];
    const statuses = [];
    for (const body of [...guesses, ...guesses, { linkCode: code }, { recoveryKey }])
      statuses.push((await redeem(statuses.length % 2 ? a : b, body, { headers })).status);
    expect(statuses).toEqual([404, 404, 404, 429, 429, 429]);
    expect((await call(a, "api/me/link-preview", { headers }, { code })).status).toBe(429);
    expect((await redeem(a, { recoveryKey }, { headers: { "x-forwarded-for": "203.0.113.2" } })).id).toBe(ann.id);

    const { cookie } = await call(a, `link/${code}`, { headers });
    expect((await call(a, "api/me/link", { cookie, headers }, { code })).id).toBe(ann.id);
  });

  it("change a browser's cookie only for our own pages, and leave its old player whole", async () => {
    const { a, ann } = await setUp({ ALLOWED_ORIGINS: "https://friend.example" });
    const { cookie, id } = await call(a, "api/me", {}, { name: "Old" });
    const code = await codeOf(a, ann);
    for (const origin of ["https://friend.example", "https://other.example", "null"]) {
      const refused = await call(a, "api/me/link", { cookie, headers: { origin } }, { code });
      expect([refused.fault, refused.cookie]).toEqual(["foreignOrigin", undefined]);
    }
    expect(await call(a, "api/me/link-preview", { cookie }, { code })).toMatchObject({
      becomes: { id: ann.id, name: "Ann" },
      current: { id, name: "Old" },
      history: { hasChosenName: true, rounds: 0 },
      hasWayBack: false,
    });
    const now = await call(a, "api/me/link", { cookie, headers: { origin: a.origin } }, { code });
    expect([now.token, (await listOf(a, now)).guest.id]).toEqual([undefined, ann.id]);
    expect((await listOf(a, { cookie })).guest).toEqual({ id, name: "Old" });

    // Its own code changes nothing. Going back takes it off Ann's list.
    expect((await call(a, "api/me/link", now, { code: await codeOf(a, ann) })).cookie).toBe(now.cookie);
    expect((await call(a, "api/me/link", now, { code: await keyOf(a, { cookie }) })).id).toBe(id);
    expect((await listOf(a, ann)).devices).toHaveLength(1);
  });

  it("cost a visit no write, and an asset no query", async () => {
    const { a, ann } = await setUp();
    const phone = await linked(a, ann);
    const executed = vi.spyOn(a.backend.links.db.getExecutor(), "executeQuery");
    const queries = () => executed.mock.calls.map(([{ sql }]) => sql).filter((sql) => !sql.includes("schema_versions"));
    for (const path of ["favicon.svg", "solo", "api/rooms"]) await call(a, path, phone);
    expect(queries()).toEqual([]);
    for (const who of [{}, ann, phone])
      for (const path of ["", "devices", "link", "api/me/devices"]) expect((await call(a, path, who)).status).toBe(200);
    expect(new Set(queries().map((sql) => sql.split(" ")[0]))).toEqual(new Set(["select"]));
  });
});

describeCluster("a player's devices, while PostgreSQL is away", (services) => {
  it("get back into their room on any node, unless they were signed out", async () => {
    const { env, postgres } = await services();
    const [a, b] = [await serve(env), await serve(env)];
    const ann = await createGuest(a.origin, "Ann");
    const [phone, lost] = [await linked(a, ann), await linked(a, ann)];
    const link = (await createRoom(a.origin, { token: lost.token })).replace(a.origin, b.origin);
    for (const other of [lost, ann]) await signOut(a, other, other);
    await postgres.stop();
    try {
      expect((await enter(link, phone)).view.guest).toEqual({ id: ann.id, name: "Ann" });
      expect((await call(b, `r/${link.slice(-6)}`, phone)).status).toBe(200);
      for (const { token } of [lost, ann]) {
        const socket = await rawSocket(link);
        socket.hello({ token });
        expect(await socket.refusal()).toBe("badToken");
      }
    } finally {
      await postgres.start();
    }
  });
});
