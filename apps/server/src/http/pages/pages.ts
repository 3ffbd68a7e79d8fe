import { type Page, renderPage } from "@shadowdrop/web";
import type { FastifyReply, FastifyRequest } from "fastify";
import { basePathOf } from "../../settings/settings";
import type { Context } from "../context/context";
import { siteOf } from "../context/site";

export function sendPage(context: Context, reply: FastifyReply, page: Page, status = 200): FastifyReply {
  const html = renderPage(page, siteOf(context, reply.request), context.web.manifest);
  return reply.code(status).type("text/html; charset=utf-8").send(html);
}

export function pageRoutes(context: Context): void {
  const { app, backend, guests, guards, settings } = context;
  const hidden = { schema: { hide: true } };

  app.get("/", hidden, async (request, reply) =>
    sendPage(context, reply, { kind: "home", guestName: (await guests.recognise(request, reply)).name }),
  );
  app.get("/solo", hidden, (_request, reply) => sendPage(context, reply, { kind: "solo" }));
  app.get("/bot", hidden, (_request, reply) => sendPage(context, reply, { kind: "bot" }));
  app.get("/replay", hidden, (_request, reply) => sendPage(context, reply, { kind: "replay", id: null }));

  app.get<{ Params: { id: string } }>("/replay/:id", hidden, async ({ params: { id } }, reply) =>
    (await backend.archive.replay(id))
      ? sendPage(context, reply, { kind: "replay", id })
      : sendPage(context, reply, { kind: "notFound", what: "replay" }, 404),
  );

  for (const [kind, suffix] of [
    ["room", ""],
    ["projector", "/projector"],
  ] as const) {
    app.get(`/r/:code${suffix}`, hidden, async (request: FastifyRequest<{ Params: { code: string } }>, reply) => {
      const { guest, room } = await guests.entering(guests.renewToken(request, reply), (id) =>
        guards.findRoom(request, request.params.code, id),
      );
      if (room.code !== request.params.code) return reply.redirect(`${basePathOf(settings)}/r/${room.code}${suffix}`);
      return sendPage(context, reply, { kind, room, guest, now: backend.now() });
    });
  }
}
