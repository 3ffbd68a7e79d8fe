import type { RoomHistory } from "@shadowdrop/protocol";
import type { FastifyRequest } from "fastify";
import type { Context } from "../context/context";
import { siteOf } from "../context/site";
import { roundsCsv, standingsCsv } from "./history-csv";
import * as schema from "./schemas";

type RoomRequest = FastifyRequest<{ Params: { code: string } }>;

export function historyRoutes(context: Context): void {
  const { app, backend, guards } = context;

  async function historyOf(request: RoomRequest): Promise<RoomHistory> {
    const room = await guards.findRoom(request, request.params.code, request.guestId);
    return { code: room.code, matches: await backend.archive.matchesOf(room), standings: room.standings };
  }

  app.get(
    "/api/rooms/:code/history",
    {
      schema: {
        summary: "Every match of a room with its rounds, and the standings",
        params: schema.codeParams,
        response: schema.answers(schema.history),
      },
    },
    historyOf,
  );

  function csvRoute(
    name: string,
    summary: string,
    print: (history: RoomHistory, request: RoomRequest) => string,
  ): void {
    const response = schema.answers({ content: { "text/csv": { schema: schema.text } } });
    app.get(
      `/api/rooms/:code/${name}.csv`,
      { schema: { summary, params: schema.codeParams, response } },
      async (request: RoomRequest, reply) => {
        const history = await historyOf(request);
        reply.type("text/csv; charset=utf-8");
        reply.header("content-disposition", `attachment; filename="shadowdrop-${history.code}-${name}.csv"`);
        return print(history, request);
      },
    );
  }

  csvRoute("history", "A room's rounds, for a spreadsheet", (history, request) => {
    const { origin, basePath } = siteOf(context, request);
    return roundsCsv(history, (id) => `${origin}${basePath}/replay/${id}`);
  });
  csvRoute("standings", "A room's standings, for a spreadsheet", standingsCsv);
}
