import { join } from "node:path";
import { MAX_REPLAY_BYTES, REPLAY_EXTENSIONS } from "@shadowdrop/replay";
import * as v from "valibot";
import type { Context } from "../context/context";
import { asHttpError, HttpError } from "../context/errors";
import { ReplayThread } from "./replay-thread";
import * as schema from "./schemas";

const file = { type: "string", format: "binary" };

const verdict = v.object({
  valid: v.boolean(),
  result: v.optional(v.nullable(schema.result)),
  players: v.optional(v.array(schema.opaque("A player's final board, as docs/replays.md describes it"))),
  error: v.optional(v.object({ code: schema.text, message: schema.text })),
});

export function replayRoutes({ app, backend, guards, built }: Context): void {
  const thread = new ReplayThread(join(built, "replay-worker.js"));
  app.addHook("onClose", () => thread.close());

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
      const body = form === "text" ? await thread.run({ task: "text", bytes }) : Buffer.from(bytes);
      reply.header("content-disposition", `attachment; filename="shadowdrop-${id}${REPLAY_EXTENSIONS[form]}"`);
      return reply.type(form === "text" ? "application/json" : "application/octet-stream").send(body);
    },
  );

  app.register(async (scope) => {
    // The body is the file, whatever the sender calls it.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

    scope.post<{ Body: Buffer }>(
      "/api/replays/verify",
      {
        bodyLimit: MAX_REPLAY_BYTES,
        config: { rateLimit: guards.eachMinute("verifications") },
        schema: {
          summary: "Verify a replay of either form",
          description: "A replay that is not valid is still answered with 200, and `valid` false.",
          consumes: ["application/octet-stream"],
          body: file,
          response: { ...schema.answers(verdict), 413: verdict },
        },
        // An upload takes memory from its first byte, long before the thread sees it.
        preParsing: async ({ headers, raw }) => {
          const declared = Number(headers["content-length"] ?? MAX_REPLAY_BYTES);
          const release = thread.reserve(declared > MAX_REPLAY_BYTES ? 0 : declared);
          raw.prependOnceListener("end", release).once("close", release);
        },
        validatorCompiler: () => () => true,
        errorHandler: (error, _request, reply) => {
          if (asHttpError(error)?.statusCode !== 413) throw error;
          const message = `A replay is at most ${MAX_REPLAY_BYTES} bytes.`;
          reply.code(413).send({ valid: false, error: { code: "tooLarge", message } });
        },
      },
      async ({ body }, reply) => {
        const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
        return reply.type("application/json; charset=utf-8").send(await thread.run({ task: "verify", bytes }));
      },
    );
  });
}
