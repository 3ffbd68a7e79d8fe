import formBody from "@fastify/formbody";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import { basePathOf } from "../../settings/settings";
import { quickMatchFor } from "../api/quick-match-routes";
import * as schema from "../api/schemas";
import type { Context } from "../context/context";
import { asHttpError, HttpError } from "../context/errors";
import { errorTextFor, sendPage } from "./pages";

const NO_COOKIE = "Your browser did not send this site's cookie. Try once more, or allow cookies here.";

const homeForm = v.object({
  intent: v.optional(v.picklist(["create", "quick", "open"])),
  name: schema.guestName,
  code: v.optional(schema.text),
});

type HomeForm = v.InferOutput<typeof homeForm>;

type Submission = FastifyRequest<{ Body: HomeForm }>;

/** The home page's buttons are plain forms, so that they work before its script has loaded. */
export function homeForms(context: Context): void {
  const { app, backend, guests, guards, origins, settings } = context;

  async function pageFor(request: Submission, reply: FastifyReply): Promise<string> {
    const { name, code = "", intent = code.trim() ? "open" : "create" } = request.body;
    // Our page set a cookie. Without it, the guest who took the seat would not be the one who then arrives.
    const isFromOurPage = request.headers.origin !== undefined && origins.isOwn(request);
    if (isFromOurPage && request.deviceId === null) {
      await guests.recognise(request, reply, name);
      throw new HttpError(400, "noCookie", NO_COOKIE);
    }
    if (intent === "quick") return `/r/${await quickMatchFor(context, request, reply, { name, moves: true })}`;
    const guest = await guests.recognise(request, reply, name);
    if (intent === "create") return `/r/${await backend.rooms.create({ host: guest, sit: true, public: false })}`;
    return guards.findPage(request, code, guest.id);
  }

  /** The home page again, with the cause and with what was typed. */
  async function errorHandler(error: unknown, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const known = asHttpError(error);
    if (!known) throw error;
    const form = (request.body ?? {}) as Partial<HomeForm>;
    const typed = (field: unknown): string => (typeof field === "string" ? field : "");
    const refused = { name: typed(form.name), code: typed(form.code), problem: errorTextFor(context, request, known) };
    return sendPage(context, reply, { kind: "home", player: null, refused }, known.statusCode);
  }

  // In a scope of its own, so that the JSON routes go on refusing forms.
  app.register(async (scope) => {
    await scope.register(formBody);
    scope.post<{ Body: HomeForm }>(
      "/",
      { config: { allowance: "newRooms" }, schema: { hide: true, body: homeForm }, errorHandler },
      async (request, reply) => reply.redirect(basePathOf(settings) + (await pageFor(request, reply)), 303),
    );
  });
}
