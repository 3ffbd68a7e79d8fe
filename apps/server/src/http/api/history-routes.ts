import type { Readable } from "node:stream";
import type { RoomState } from "@shadowdrop/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Context } from "../context/context";
import { siteOf } from "../context/site";
import { roundsCsv, standingsCsv } from "./history-csv";
import { historyJson, pageOf, ROUNDS_ON_A_PAGE } from "./history-json";
import * as schema from "./schemas";
import { streamOf } from "./streamed";

type RoomRequest = FastifyRequest<{ Params: { code: string } }>;

export function historyRoutes(context: Context): void {
  const { app, backend, guards, guests } = context;
  const { archive } = backend;
  const roomOf = async (request: RoomRequest): Promise<RoomState> =>
    guards.findRoom(request, request.params.code, await guests.idOf(request));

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

  app.get(
    "/api/rooms/:code/history/page",
    {
      schema: {
        summary: `Up to ${ROUNDS_ON_A_PAGE} consecutive rounds of a room, in their matches`,
        params: schema.codeParams,
        querystring: schema.pageQuery,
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
