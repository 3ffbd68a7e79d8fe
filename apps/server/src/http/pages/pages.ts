import { setImmediate as nextTurn } from "node:timers/promises";
import { publicTournament } from "@shadowdrop/tournament";
import {
  type Edition,
  isFrameable,
  PAGE_PATHS,
  type Page,
  type PageKind,
  type Params,
  renderError,
  renderPage,
  type Visit,
} from "@shadowdrop/web";
import type { FastifyReply, FastifyRequest } from "fastify";
import { basePathOf } from "../../settings/settings";
import type { Context } from "../context/context";
import type { HttpError } from "../context/errors";
import { siteOf } from "../context/site";
import { meantPath, queryOf } from "./addresses";
import { allowFraming, displayOf } from "./framing";

/** Pages are made one at a time, with play in between. Hundreds at once would all be in memory before the first was sent. */
let lastRendering: Promise<unknown> = Promise.resolve();

export async function sendPage<Kind extends PageKind>(
  context: Context,
  reply: FastifyReply,
  page: Page<Kind>,
  status: number,
): Promise<FastifyReply> {
  const { request } = reply;
  const frameable = isFrameable(page.kind);
  if (frameable) allowFraming(reply, context.settings.FRAME_ORIGINS);
  context.origins.noteFraming(request, frameable);
  const site = { ...siteOf(context, request), ...(frameable && { display: displayOf(request) }) };
  const edition = context.web.editions[site.language] as Edition;
  const rendering = lastRendering.then(() => nextTurn()).then(() => renderPage(page, site, edition));
  lastRendering = rendering.catch(() => null);
  const html = await rendering;
  return reply.code(status).type("text/html; charset=utf-8").send(html);
}

/** In the visitor's language. */
export function errorTextFor(context: Context, request: FastifyRequest, error: HttpError): string {
  const site = siteOf(context, request);
  return renderError(error, site, context.web.editions[site.language] as Edition);
}

/** Sends the visitor on if their address is one of ours with a slip in it, and else `page` as a 404. */
export async function sendMissing(context: Context, reply: FastifyReply, page: Page): Promise<FastifyReply> {
  const basePath = basePathOf(context.settings);
  const url = meantPath(reply.request.url, basePath);
  // Only ever to a route of ours: a path such as //example.org names another site.
  const isOurs = url !== null && context.app.findRoute({ method: "GET", url }) !== null;
  return isOurs ? reply.redirect(basePath + url + queryOf(reply.request.url)) : sendPage(context, reply, page, 404);
}

function visitOf(
  { backend, guests, guards, challenges }: Context,
  request: FastifyRequest,
  reply: FastifyReply,
): Visit {
  const { players } = backend.archive;
  const today = (): number => backend.dateOf(backend.now());
  const tournament: Visit["tournament"] = async (code) => {
    const guest = await guests.withAskersToken(request, reply, (token) => guests.despiteOutage(token));
    return { guest, tournament: await guards.viewTournament(request, `/t/${code}`, guest.id), now: backend.now() };
  };
  return {
    guest: () => guests.recognise(request, reply),
    enterRoom: (code) =>
      guests.withAskersToken(request, reply, (token) =>
        guests.entering(token, (id) => guards.findRoom(request, `/r/${code}`, id)),
      ),
    tournament,
    publicTournament: async (code) => {
      const snapshot = await tournament(code);
      return { ...snapshot, tournament: publicTournament(snapshot.tournament) };
    },
    replay: async (id) => {
      const subject = await backend.archive.replaySubject(id);
      if (!subject) return null;
      if ("mode" in subject) return { name: subject.name, mode: subject.mode, mark: subject.mark };
      // Not the whole record: a replay's link must not give away its room's code.
      const { players, result, startedAt, endedAt } = subject;
      return { players: players.map(({ name }) => ({ name })), result, durationMs: Math.max(0, endedAt - startedAt) };
    },
    player: async () => {
      const guest = await guests.recognise(request, reply);
      return { ...guest, rating: await players.rating(guest.id, today()) };
    },
    profile: async (id) => {
      const dateMs = today();
      const profile = await players.profile(id, await guests.idOf(request), dateMs);
      const listed = profile?.player.rating?.provisional === false ? (await players.leaderboard(dateMs)).players : [];
      return { id, profile, rank: listed.findIndex((player) => player.id === id) + 1 || null, dateMs };
    },
    leaderboard: () => players.leaderboard(today()),
    challengeBoard: async (board, query = {}) => challenges.board(board, query, await guests.idOf(request)),
    challengeLink: async (id) => challenges.link(id, await guests.idOf(request)),
    now: () => backend.now(),
    date: today,
  };
}

/**
 * Without its last slash, a sub-path is outside the scope of the service worker and the manifest, so the page would not
 * reload offline. Browsers send this header only where they allow a worker.
 */
function isOutOfScope({ originalUrl, headers }: FastifyRequest, basePath: string): boolean {
  return headers["sec-fetch-dest"] === "document" && originalUrl === basePath + queryOf(originalUrl);
}

/** Serves every page in the web app's table of routes. */
export function pageRoutes(context: Context): void {
  const basePath = basePathOf(context.settings);
  for (const { path, answer } of PAGE_PATHS) {
    context.app.get<{ Params: Params }>(path, { schema: { hide: true } }, async (request, reply) => {
      const answered = isOutOfScope(request, basePath)
        ? { redirect: "/" }
        : await answer(visitOf(context, request, reply), request.params);
      if ("redirect" in answered) return reply.redirect(basePath + answered.redirect + queryOf(request.url));
      const { page, status } = answered;
      return status === 404 ? sendMissing(context, reply, page) : sendPage(context, reply, page, status);
    });
  }
}
