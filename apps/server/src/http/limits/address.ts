import { normalizeIP } from "@fastify/rate-limit";

/** What an IP address is counted as: an IPv6 one as its /64, and an IPv4-mapped one as IPv4. A closed socket has none. */
export function addressOf(ip: string | undefined): string {
  return normalizeIP(ip ?? "");
}
