import { setImmediate as nextTurn } from "node:timers/promises";
import type { Guest } from "@shadowdrop/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import type { Backend } from "../../backend/backend";
import { deletePlayer } from "../../backend/deletion";
import type { Context } from "../context/context";
import * as schema from "./schemas";
import { streamOf } from "./streamed";

const ROUNDS_AT_ONCE = 50;

async function replayText(archive: Backend["archive"], id: string): Promise<string | null> {
  const bytes = await archive.replay(id);
  return bytes && Buffer.from(bytes).toString("base64");
}

async function* roundsJson({ archive }: Backend, player: string): AsyncGenerator<string> {
  for (let before: string | undefined; ; ) {
    const rounds = await archive.recentRounds(player, ROUNDS_AT_ONCE, before);
    for (const round of rounds) {
      const ratings = round.rated ? (await archive.players.roundRatings(round.id))?.ratings : null;
      const replay = await replayText(archive, round.id);
      yield (before ? "," : "") + JSON.stringify({ ...round, ratings, replay });
      before = round.id;
      // SQLite answers without ever letting play go on.
      await nextTurn();
    }
    if (rounds.length < ROUNDS_AT_ONCE) return;
  }
}

async function* runsJson({ archive }: Backend, player: string): AsyncGenerator<string> {
  let separator = "";
  for await (const run of archive.challenges.ownRuns(player)) {
    yield separator + JSON.stringify({ ...run, replay: await replayText(archive, run.id) });
    separator = ",";
    await nextTurn();
  }
}

async function* dataJson(backend: Backend, { id, name }: Guest): AsyncGenerator<string> {
  const { archive, devices, links } = backend;
  const profile = await archive.players.profile(id, id, backend.dateOf(backend.now()));
  const whole = {
    id,
    name,
    rating: profile?.player.rating,
    charts: profile?.charts,
    tournaments: await archive.players.places(id, Number.MAX_SAFE_INTEGER),
    devices: await devices.list(id),
    recoveryKeyMadeAt: await links.keyMadeAt(id),
    progress: await archive.progress.read(id),
    challenges: await archive.challenges.ownData(id),
  };
  yield `${JSON.stringify(whole).slice(0, -1)},"rounds":[`;
  yield* roundsJson(backend, id);
  yield '],"runs":[';
  yield* runsJson(backend, id);
  yield "]}";
}

export function ownDataRoutes({ app, backend, guests }: Context): void {
  const config = { allowance: "newRooms" } as const;
  app.get(
    "/api/me/data",
    {
      config,
      schema: {
        summary: "All that is kept of the guest, as a file",
        response: schema.answers(
          schema.opaque("Each round, newest first, and each run has its binary replay in base64"),
        ),
      },
    },
    async (request: FastifyRequest, reply: FastifyReply) => {
      const json = await streamOf(request, dataJson(backend, await guests.recognise(request, reply)));
      reply.header("content-disposition", 'attachment; filename="shadowdrop-data.json"');
      return reply.type("application/json; charset=utf-8").send(json);
    },
  );

  app.post(
    "/api/me/delete",
    {
      config,
      schema: {
        summary: "Delete the guest, and sign out all their devices",
        description: "Their opponents keep their results, against a deleted player.",
        response: schema.answers(v.object({})),
      },
    },
    async (request) => {
      const { id } = await guests.withToken(guests.tokenOf(request));
      await deletePlayer(backend, id, backend.dateOf(backend.now()));
      return {};
    },
  );
}
