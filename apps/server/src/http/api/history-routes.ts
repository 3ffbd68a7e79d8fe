import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { RoomState } from "@shadowdrop/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import type { Context } from "../context/context";
import { siteOf } from "../context/site";
import { roundsCsv, standingsCsv } from "./history-csv";
import { historyJson, pageOf, ROUNDS_ON_A_PAGE } from "./history-json";
import * as schema from "./schemas";

const CHUNK_LENGTH = 16_384;

type RoomRequest = FastifyRequest<{ Params: { code: string } }>;

/** Joins small pieces, and lets play go on between chunks. */
async function* chunksOf(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = "";
  for await (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
    await nextTurn();
  }
  yield chunk;
}

/** Made only as fast as it is read. Fastify would make all of it for a HEAD, only to throw it away. */
async function streamOf({ method }: FastifyRequest, pieces: AsyncIterable<string>): Promise<Readable> {
  if (method === "HEAD") return Readable.from([]);
  const chunks = chunksOf(pieces);
  // Before the status is sent, so that an outage can be named.
  const { value: first } = await chunks.next();
  const stream = Readable.from(chunks, { objectMode: false });
  stream.push(first);
  return stream;
}

export function historyRoutes(context: Context): void {
  const { app, backend, guards } = context;
  const { archive } = backend;
  const roomOf = (request: RoomRequest): Promise<RoomState> =>
    guards.findRoom(request, request.params.code, request.guestId);

  app.get(
    "/api/rooms/:code/history",
    {
      schema: {
        summary: "Every match of a room with its rounds, and the standings",
        params: schema.codeParams,
        response: schema.answers(schema.history),
      },
    },
    async (request: RoomRequest, reply: FastifyReply) => {
      const room = await roomOf(request);
      return reply
        .type("application/json; charset=utf-8")
        .send(await streamOf(request, historyJson(room, archive.history(room))));
    },
  );

  const before = v.pipe(
    schema.text,
    v.regex(/^[\w-]+$/),
    v.description("A page's `earlier`. Left out, the newest rounds"),
  );
  app.get(
    "/api/rooms/:code/history/page",
    {
      schema: {
        summary: `Up to ${ROUNDS_ON_A_PAGE} consecutive rounds of a room, in their matches`,
        params: schema.codeParams,
        querystring: v.object({ before: v.optional(before) }),
        response: schema.answers(schema.historyPage),
      },
    },
    async (request) => {
      const room = await roomOf(request);
      const page = await pageOf(archive.history(room, { order: "desc", after: request.query.before }));
      return { ...page, matchCount: await archive.matchCount(room) };
    },
  );

  function csvRoute(
    name: string,
    summary: string,
    print: (room: RoomState, request: RoomRequest) => string | Promise<Readable>,
  ): void {
    const response = schema.answers({ content: { "text/csv": { schema: schema.text } } });
    app.get(
      `/api/rooms/:code/${name}.csv`,
      { schema: { summary, params: schema.codeParams, response } },
      async (request: RoomRequest, reply: FastifyReply) => {
        const room = await roomOf(request);
        const csv = await print(room, request);
        reply.type("text/csv; charset=utf-8");
        reply.header("content-disposition", `attachment; filename="shadowdrop-${room.code}-${name}.csv"`);
        return reply.send(csv);
      },
    );
  }

  csvRoute("history", "A room's rounds, for a spreadsheet", (room, request) => {
    const { origin, basePath } = siteOf(context, request);
    return streamOf(
      request,
      roundsCsv(archive.history(room), (id) => `${origin}${basePath}/replay/${id}`),
    );
  });
  csvRoute("standings", "A room's standings, for a spreadsheet", standingsCsv);
}
