import { MAX_REPLAY_BYTES, REPLAY_EXTENSIONS } from "@shadowdrop/replay";
import type { FastifyReply } from "fastify";
import * as v from "valibot";
import type { Context } from "../context/context";
import { asHttpError, HttpError } from "../context/errors";
import type { ReplayThread } from "./replay-thread";
import * as schema from "./schemas";
import { FILE, REPLAY_BODY, REPLAY_ROUTE, receiveReplay, takingReplays, ticketFor } from "./upload";

const verdict = v.object({
  valid: v.boolean(),
  result: v.optional(v.nullable(schema.result)),
  players: v.optional(v.array(schema.opaque("A player's final board, as docs/replays.md describes it"))),
  error: v.optional(v.object({ code: schema.text, message: schema.text })),
});

export function replayRoutes({ app, backend }: Context, thread: ReplayThread): void {
  async function textOf(bytes: Uint8Array, reply: FastifyReply): Promise<Buffer> {
    const text = await thread.run(ticketFor(reply, thread), { task: "text", bytes });
    if (text.length <= MAX_REPLAY_BYTES) return text;
    throw new HttpError(
      413,
      "tooLarge",
      "As text, that replay would be too large to be read back. Take the binary form.",
    );
  }

  app.get(
    "/api/replays/:id",
    {
      schema: {
        summary: "A stored replay",
        params: v.object({ id: schema.text }),
        querystring: v.object({ form: v.optional(v.picklist(["binary", "text"]), "binary") }),
        response: schema.answers({
          content: { "application/octet-stream": { schema: FILE }, "application/json": { schema: FILE } },
        }),
      },
    },
    async ({ params: { id }, query: { form } }, reply) => {
      const bytes = await backend.archive.replay(id);
      if (!bytes) throw new HttpError(404, "unknownReplay", "There is no replay with that id. It may have expired.");
      const body = form === "text" ? await textOf(bytes, reply) : Buffer.from(bytes);
      reply.header("content-disposition", `attachment; filename="shadowdrop-${id}${REPLAY_EXTENSIONS[form]}"`);
      return reply.type(form === "text" ? "application/json" : "application/octet-stream").send(body);
    },
  );

  takingReplays(app, (scope) => {
    // The verdict comes as JSON from the thread, and is passed on unread.
    scope.post<{ Reply: unknown }>(
      "/api/replays/verify",
      {
        ...REPLAY_ROUTE,
        schema: {
          summary: "Verify a replay of either form",
          description: "A replay that is not valid is still answered with 200, and `valid` false.",
          ...REPLAY_BODY,
          response: { ...schema.answers(verdict), 413: verdict },
        },
        errorHandler: (error, _request, reply) => {
          const known = asHttpError(error);
          if (known?.statusCode !== 413) throw error;
          reply.code(413).send({ valid: false, error: { code: known.code, message: known.message } });
        },
      },
      async (_request, reply) => {
        const { bytes, ticket } = await receiveReplay(reply, thread);
        const verdict = await thread.run(ticket, { task: "verify", bytes });
        return reply.type("application/json; charset=utf-8").send(verdict);
      },
    );
  });
}
