import { isFrameable, PAGE_PATHS, type Site } from "@shadowdrop/web";
import type { FastifyReply, FastifyRequest } from "fastify";

const POLICY = "content-security-policy";

/** Whether a frame has asked for a page that may be framed. Over plain http, a browser does not say. */
export function isFramedView({ headers, routeOptions }: FastifyRequest): boolean {
  const isView = PAGE_PATHS.some(({ kind, path }) => path === routeOptions.url && isFrameable(kind));
  return isView && headers["sec-fetch-dest"] === "iframe";
}

/** Widens what every answer starts with, which is that only our own pages may frame it. */
export function allowFraming(reply: FastifyReply, origins: readonly string[]): void {
  if (origins.length === 0) return;
  const policy = String(reply.getHeader(POLICY));
  reply.header(POLICY, policy.replace("frame-ancestors", `frame-ancestors ${origins.join(" ")}`));
  reply.removeHeader("x-frame-options");
}

/** `?transparent` and `?transparent=1` both turn that on. */
export function displayOf(request: FastifyRequest): Site["display"] {
  const query = request.query as Readonly<Record<string, unknown>>;
  const isOn = (name: string): boolean => name in query && !/^(false|no|off|0)$/i.test(String(query[name]));
  return { transparent: isOn("transparent"), autoplay: isOn("autoplay") };
}
