import { join } from "node:path";
import { MAX_REPLAY_BYTES, REPLAY_EXTENSIONS } from "@shadowdrop/replay";
import type { FastifyReply } from "fastify";
import * as v from "valibot";
import type { Context } from "../context/context";
import { asHttpError, HttpError } from "../context/errors";
import { addressOf } from "../limits/address";
import { ReplayThread, type Ticket } from "./replay-thread";
import * as schema from "./schemas";
import { receiveUpload } from "./upload";

const file = { type: "string", format: "binary" };

const verdict = v.object({
  valid: v.boolean(),
  result: v.optional(v.nullable(schema.result)),
  players: v.optional(v.array(schema.opaque("A player's final board, as docs/replays.md describes it"))),
  error: v.optional(v.object({ code: schema.text, message: schema.text })),
});

export function replayRoutes({ app, backend, built }: Context): void {
  const thread = new ReplayThread(join(built, "replay-worker.js"));
  app.addHook("onClose", () => thread.close());

  function ticketFor({ request, raw }: FastifyReply): Ticket {
    const ticket = thread.ticket(addressOf(request.ip));
    const end = (): void => ticket.abort(new HttpError(408, "stalled", "The connection closed."));
    if (request.raw.socket.destroyed) end();
    else raw.once("close", end);
    return ticket;
  }

  async function textOf(bytes: Uint8Array, reply: FastifyReply): Promise<Buffer> {
    const text = await thread.run(ticketFor(reply), { task: "text", bytes });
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
          content: { "application/octet-stream": { schema: file }, "application/json": { schema: file } },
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

  app.register(async (scope) => {
    // The body is the file, whatever the sender calls it.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(null));

    scope.post(
      "/api/replays/verify",
      {
        config: { allowance: "verifications" },
        schema: {
          summary: "Verify a replay of either form",
          description: "A replay that is not valid is still answered with 200, and `valid` false.",
          consumes: ["application/octet-stream"],
          body: file,
          response: { ...schema.answers(verdict), 413: verdict },
        },
        validatorCompiler: () => () => true,
        errorHandler: (error, _request, reply) => {
          const known = asHttpError(error);
          if (known?.statusCode !== 413) throw error;
          reply.code(413).send({ valid: false, error: { code: known.code, message: known.message } });
        },
      },
      async (request, reply) => {
        const ticket = ticketFor(reply);
        const bytes = await receiveUpload(request.raw, thread, ticket).catch((error) => {
          // The rest of it is not worth waiting for.
          reply.header("connection", "close");
          throw error;
        });
        const verdict = await thread.run(ticket, { task: "verify", bytes });
        return reply.type("application/json; charset=utf-8").send(verdict);
      },
    );
  });
}
