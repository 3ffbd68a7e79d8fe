import type { Site } from "@shadowdrop/web";
import type { FastifyReply, FastifyRequest } from "fastify";

const POLICY = "content-security-policy";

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
