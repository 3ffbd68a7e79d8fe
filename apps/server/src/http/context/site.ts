import type { AddressInfo } from "node:net";
import type { Site } from "@shadowdrop/web";
import type { FastifyRequest } from "fastify";
import { lanOrigins } from "../../settings/addresses";
import { basePathOf } from "../../settings/settings";
import type { Context } from "./context";
import { languageOf } from "./language";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

export function siteOf({ app, settings, web }: Context, request: FastifyRequest): Site {
  const { PUBLIC_URL, HOST } = settings;
  // Only a visitor whose own address is of no use to a guest is told the machine's.
  const needsLan = !PUBLIC_URL && LOOPBACK.test(request.hostname);
  const address = app.server.address() as AddressInfo | null;
  const languages = Object.keys(web.editions);
  return {
    basePath: basePathOf(settings),
    origin: PUBLIC_URL?.origin ?? `${request.protocol}://${request.host}`,
    lanOrigin: needsLan && address ? (lanOrigins(HOST, address.port)[0] ?? null) : null,
    build: web.build,
    languages,
    ...languageOf(request, languages),
    // A developer's every change is a new build.
    offline: settings.OFFLINE_COPY && !settings.reloadPages,
  };
}
