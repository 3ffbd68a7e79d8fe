import * as v from "valibot";
import type { Context } from "../context/context";
import * as schema from "./schemas";

export function healthRoutes({ app, backend }: Context): void {
  const alive = { summary: "Whether the process is alive", response: { 200: v.object({ ok: v.boolean() }) } };
  app.get("/healthz", { config: { allowance: null }, schema: alive }, async () => ({ ok: true }));
  const readiness = v.object({ ok: v.boolean(), storage: schema.opaque("Whether each service is up, by name") });
  const ready = { summary: "Whether to send players here", response: { 200: readiness, 503: readiness } };
  app.get("/readyz", { config: { allowance: null }, schema: ready }, async (_request, reply) => {
    const { isReady, storage } = backend.status();
    return reply.code(isReady ? 200 : 503).send({ ok: isReady, storage });
  });
}
