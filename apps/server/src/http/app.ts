import { maxHeaderSize } from "node:http";
import { join } from "node:path";
import cookie from "@fastify/cookie";
import cors from "@fastify/cors";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import serveStatic from "@fastify/static";
import swagger from "@fastify/swagger";
import websocket from "@fastify/websocket";
import { LIMITS } from "@shadowdrop/protocol";
import { Refused } from "@shadowdrop/relay";
import { REPLAY_SCRIPT } from "@shadowdrop/web";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { version } from "../../package.json";
import { Challenges } from "../challenges/challenges";
import { basePathOf } from "../settings/settings";
import { challengeRoutes } from "./api/challenges/challenge-routes";
import { deviceRoutes } from "./api/device-routes";
import { guestRoutes } from "./api/guest-routes";
import { healthRoutes } from "./api/health-routes";
import { historyRoutes } from "./api/history-routes";
import { linkRoutes } from "./api/link-routes";
import { ownDataRoutes } from "./api/own-data-routes";
import { playerRoutes } from "./api/player-routes";
import { progressRoutes } from "./api/progress-routes";
import { quickMatchRoutes } from "./api/quick-match-routes";
import { replayRoutes } from "./api/replay-routes";
import { ReplayThread } from "./api/replay-thread";
import { roomRoutes } from "./api/room-routes";
import { schemaRoutes } from "./api/schema-routes";
import { tournamentExportRoutes } from "./api/tournament-exports/export-routes";
import { tournamentRoutes } from "./api/tournament-routes";
import type { AppOptions, Context } from "./context/context";
import { asHttpError, HttpError } from "./context/errors";
import { Guards } from "./context/guards";
import { Guests } from "./context/guests";
import { Origins } from "./context/origins";
import { withSchemas } from "./context/typed-app";
import { Allowances, MINUTE_MS } from "./limits/allowances";
import { Connections } from "./limits/connections";
import { PROCESS_LIMITS } from "./limits/limits";
import { decodable, withoutBase } from "./pages/addresses";
import { allowFraming, isFramedView } from "./pages/framing";
import { homeForms } from "./pages/home-forms";
import { offlineCopy } from "./pages/offline-copy";
import { pageReload } from "./pages/page-reload";
import { errorTextFor, pageRoutes, sendMissing, sendPage } from "./pages/pages";
import { qrCode } from "./pages/qr-code";
import { socketRoute } from "./socket/socket";

const BODY_BYTES = 4096;

// No upgrade-insecure-requests: a club plays over plain http.
const CONTENT_POLICY = {
  "default-src": ["'none'"],
  "script-src": ["'self'"],
  "style-src": ["'self'"],
  "img-src": ["'self'"],
  "connect-src": ["'self'"],
  "worker-src": ["'self'"],
  "manifest-src": ["'self'"],
  "base-uri": ["'none'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'self'"],
};

async function registerPlugins(
  app: FastifyInstance,
  { settings, backend, web }: AppOptions,
  origins: Origins,
): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    // Browsers complain of these two over plain http, and HSTS is for whoever ends the TLS to decide.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
    crossOriginResourcePolicy: { policy: "cross-origin" },
    // With no-referrer, some browsers send our own posts with a null Origin.
    referrerPolicy: { policy: "same-origin" },
  });
  // A browser hides an answer that lacks these headers, even one that says which setting would admit the page.
  await app.register(cors, {
    delegator: async (request: FastifyRequest) => ({
      origin:
        request.routeOptions.url === `/${REPLAY_SCRIPT}` ? "*" : origins.isShutOut(request) || settings.ALLOWED_ORIGINS,
    }),
  });
  await app.register(cookie);
  await app.register(rateLimit, {
    global: false,
    ...backend.rateLimits,
    // Without Redis there is no room to guess or flood, and sockets must get as far as being told to try again.
    skipOnError: true,
  });
  await app.register(websocket, {
    options: { maxPayload: LIMITS.frameBytes },
    // ws has already closed with the code that names the cause, such as 1009 for an oversized frame.
    errorHandler: (error, socket) => {
      app.log.debug({ err: error }, "A socket failed");
      if (socket.readyState === socket.OPEN) socket.terminate();
    },
    preClose: async () => {
      for (const socket of app.websocketServer.clients) socket.terminate();
    },
  });
  await app.register(swagger, {
    openapi: {
      info: { title: "Shadowdrop", version, description: "Play itself goes over the socket: see docs/protocol.md." },
      servers: [{ url: basePathOf(settings) || "/" }],
      components: { securitySchemes: { guest: { type: "http", scheme: "bearer" } } },
      security: [{}, { guest: [] }],
    },
  });
  await app.register(serveStatic, {
    root: web.folder,
    wildcard: false,
    preCompressed: true,
    globIgnore: ["**/*.br", "**/*.gz"],
    cacheControl: false,
  });
}

async function answerFailure(
  context: Context,
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const known = asHttpError(error);
  if (!known) request.log.error({ err: error }, "A request failed");
  const failure = known ?? new HttpError(500, "internal", "The server failed. Its log says why.");
  const { statusCode, code, message, values } = failure;
  const isHomeForm = request.routeOptions.url === "/";
  if (!isHomeForm && (request.method !== "GET" || /^\/(api\/|healthz|qr\.svg)/.test(request.url)))
    return reply.code(statusCode).send({ error: { code, message, values } });
  // The pages of failure have controls, so a frame would refuse them and say nothing.
  const isFramed = isFramedView(request);
  if (isFramed) allowFraming(reply, context.settings.FRAME_ORIGINS);
  if (statusCode === 429 || code === "relayFull" || isFramed)
    return reply
      .code(statusCode)
      .type("text/plain; charset=utf-8")
      .send(errorTextFor(context, request, failure));
  if (statusCode !== 404) return sendPage(context, reply, { kind: "error" }, statusCode);
  if (code === "unknownRoom") return sendPage(context, reply, { kind: "missing", what: "room" }, statusCode);
  if (code === "unknownTournament")
    return sendPage(context, reply, { kind: "missing", what: "tournament" }, statusCode);
  return sendMissing(context, reply, { kind: "missing", what: "page" });
}

export async function createApp(options: AppOptions): Promise<FastifyInstance> {
  const { settings, backend, logger } = options;
  const basePath = basePathOf(settings);
  const app = Fastify({
    loggerInstance: logger.child({}, { level: logger.level === "info" ? "warn" : logger.level }) as FastifyBaseLogger,
    trustProxy: settings.TRUST_PROXY,
    bodyLimit: BODY_BYTES,
    requestTimeout: MINUTE_MS,
    connectionTimeout: PROCESS_LIMITS.stallMs,
    forceCloseConnections: true,
    // The router would answer a longer parameter by itself, in a form of its own.
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: maxHeaderSize },
    ajv: { customOptions: { coerceTypes: false } },
    rewriteUrl: ({ url = "/" }) => decodable(withoutBase(url, basePath)),
  });

  // These before the plugins, so that they cover those routes too.
  const connections = new Connections(app);
  const typedApp = withSchemas(app);
  app.addHook("onSend", async (request, reply) => {
    const isHashed = /^\/assets\/(?!offline\/)/.test(request.url) && reply.statusCode < 400;
    reply.header("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-store");
  });
  const origins = new Origins(settings, logger, backend.now);
  await registerPlugins(app, options, origins);
  const allowances = new Allowances(app, backend, settings.LIMIT_SCALE);
  const guards = new Guards(allowances, backend);
  const guests = new Guests(backend.archive, backend.devices, settings);
  const challenges = new Challenges(backend);
  const context: Context = { ...options, app: typedApp, guards, origins, guests, challenges, allowances, connections };
  app.decorateRequest("deviceId", null);
  app.addHook("onRequest", async (request, reply) => {
    // Before anything else can answer, since the page may read what does. A socket is told once it is open.
    if (!request.ws && origins.isShutOut(request)) throw new Refused(origins.refuse(request));
    request.deviceId = guests.deviceOf(request);
    return guards.checkAllowance(request, reply);
  });

  // Every field of every JSON body is optional, so no body at all is an empty one.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) =>
    parseJson(request, body || "{}", done),
  );
  app.addHook("preValidation", async (request) => {
    if (request.method === "POST") request.body ??= {};
  });
  app.setErrorHandler((error, request, reply) => answerFailure(context, error, request, reply));
  app.setNotFoundHandler((request, reply) =>
    answerFailure(context, new HttpError(404, "notFound", "There is nothing at that address."), request, reply),
  );

  pageReload(context);
  app.addHook("onSend", connections.watchAnswer);

  app.get("/api/openapi.json", { schema: { hide: true } }, async () => app.swagger());
  for (const routes of [
    healthRoutes,
    pageRoutes,
    homeForms,
    offlineCopy,
    qrCode,
    guestRoutes,
    playerRoutes,
    ownDataRoutes,
    deviceRoutes,
    linkRoutes,
    roomRoutes,
    historyRoutes,
    progressRoutes,
    quickMatchRoutes,
    tournamentRoutes,
    tournamentExportRoutes,
    schemaRoutes,
    socketRoute,
  ])
    routes(context);
  const replayThread = new ReplayThread(join(options.built, "replay-worker.js"));
  app.addHook("onClose", () => replayThread.close());
  replayRoutes(context, replayThread);
  challengeRoutes(context, replayThread);
  return app;
}
