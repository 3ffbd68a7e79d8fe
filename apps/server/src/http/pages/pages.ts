import { setImmediate as nextTurn } from "node:timers/promises";
import { PAGE_PATHS, type Page, type PageKind, type Params, renderPage, type Visit } from "@shadowdrop/web";
import type { FastifyReply, FastifyRequest } from "fastify";
import { basePathOf } from "../../settings/settings";
import type { Context } from "../context/context";
import { siteOf } from "../context/site";

/** Pages are made one at a time, with play in between. Hundreds at once would all be in memory before the first was sent. */
let lastRendering: Promise<unknown> = Promise.resolve();

export async function sendPage<Kind extends PageKind>(
  context: Context,
  reply: FastifyReply,
  page: Page<Kind>,
  status: number,
): Promise<FastifyReply> {
  const site = siteOf(context, reply.request);
  const rendering = lastRendering.then(() => nextTurn()).then(() => renderPage(page, site, context.web.manifest));
  lastRendering = rendering.catch(() => null);
  const html = await rendering;
  return reply.code(status).type("text/html; charset=utf-8").send(html);
}

function visitOf({ backend, guests, guards }: Context, request: FastifyRequest, reply: FastifyReply): Visit {
  return {
    guest: () => guests.recognise(request, reply),
    enterRoom: (code) => guests.entering(guests.renewToken(request, reply), (id) => guards.findRoom(request, code, id)),
    hasReplay: async (id) => Boolean(await backend.archive.replay(id)),
    now: () => backend.now(),
  };
}

/** Serves every page in the web app's table of routes. */
export function pageRoutes(context: Context): void {
  for (const { path, answer } of PAGE_PATHS) {
    context.app.get<{ Params: Params }>(path, { schema: { hide: true } }, async (request, reply) => {
      const answered = await answer(visitOf(context, request, reply), request.params);
      return "redirect" in answered
        ? reply.redirect(basePathOf(context.settings) + answered.redirect)
        : sendPage(context, reply, answered.page, answered.status);
    });
  }
}
