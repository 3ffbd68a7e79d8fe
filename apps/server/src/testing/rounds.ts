import { createGuest, createRoom, until } from "@shadowdrop/client";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";

/** A room where Ann has lost one round to Ben, and that round is in the archive. */
export async function roomWithResult(origin, options = {}) {
  const host = await createGuest(origin, "Ann");
  const link = await createRoom(origin, { token: host.token });
  const [ann, ben] = [await enter(link, host, options), await enter(link, "Ben", options)];
  await startRound(ann, ben);
  topOut(ann);
  const { room } = await until(ann, (view) => view.room.round.replayStored);
  return { ann, ben, code: room.code, replayId: room.round.id };
}

/** What a server has kept of that. */
export async function recordsOf(origin, { ann, code, replayId }) {
  const get = (path) => fetch(`${origin}/api/${path}`, { headers: { authorization: `Bearer ${ann.account.token}` } });
  return {
    history: await (await get(`rooms/${code}/history`)).json(),
    own: await (await get("me/rounds")).json(),
    replay: Buffer.from(await (await get(`replays/${replayId}`)).arrayBuffer()).toString("hex"),
  };
}
