import { type Refusal, refusal } from "@shadowdrop/protocol";
import type { FastifyRequest } from "fastify";
import type { Logger } from "pino";
import type { Settings } from "../../settings/settings";
import { PROCESS_LIMITS } from "../limits/limits";

const HOUR_MS = 3_600_000;
const LONGEST_ORIGIN = 200;
/** What a page's script asks for. A client knocks at `/healthz` before it tries a socket again. */
const FOR_SCRIPTS = /^\/(api\/|healthz)/;

function adviceFor(origin: string): string {
  // Any site can make a page with this origin, so it cannot be listed.
  return origin === "null"
    ? "A file or a sandboxed frame has none. Serve the page over http, and add its origin to the server's ALLOWED_ORIGINS."
    : `Add ${origin.slice(0, LONGEST_ORIGIN)} to the server's ALLOWED_ORIGINS.`;
}

/** Which sites' pages may use this server. The others are told what to change, and so is the operator. */
export class Origins {
  private readonly logged = new Set<string>();
  private loggedSince = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly settings: Settings,
    private readonly logger: Logger,
    private readonly now: () => number,
  ) {}

  /** True for our own pages, and for programs, which send no Origin. */
  isOwn({ headers: { origin }, host }: FastifyRequest): boolean {
    if (origin === undefined || origin === this.settings.PUBLIC_URL?.origin) return true;
    return URL.canParse(origin) && new URL(origin).host === host.toLowerCase();
  }

  isUnlisted(request: FastifyRequest): boolean {
    return !this.isOwn(request) && !this.settings.ALLOWED_ORIGINS.includes(request.headers.origin ?? "");
  }

  /** Whether the only answer to an HTTP request is `refuse`'s. That one holds nothing, so any page may read it. */
  isShutOut(request: FastifyRequest): boolean {
    return (request.method === "POST" || FOR_SCRIPTS.test(request.url)) && this.isUnlisted(request);
  }

  refuse({ headers: { origin = "" } }: FastifyRequest): Refusal {
    const advice = adviceFor(origin);
    this.warn(`A page was refused for its origin. ${advice} If it is this server's own page, set PUBLIC_URL instead.`);
    return refusal("foreignOrigin", advice);
  }

  /** It is the browser that refuses a frame, but over https it also tells us that it wants one. */
  noteFraming({ headers }: FastifyRequest, isFrameable: boolean): void {
    const { referer = "", "sec-fetch-dest": destination, "sec-fetch-site": site } = headers;
    if (destination !== "iframe" || site === "same-origin" || !URL.canParse(referer)) return;
    const origin = new URL(referer).origin.slice(0, LONGEST_ORIGIN);
    if (!isFrameable)
      this.warn(`${origin} tried to frame a page. Only a projector, a hall view and /replay/ID/embed can be framed.`);
    else if (!this.settings.FRAME_ORIGINS.some((listed) => listed === origin || listed === "*"))
      this.warn(`${origin} tried to frame a page. To allow that, add it to FRAME_ORIGINS.`);
  }

  /** Anyone can cause these, so each is logged once an hour, and only so many. */
  private warn(line: string): void {
    if (this.now() - this.loggedSince >= HOUR_MS) {
      this.loggedSince = this.now();
      this.logged.clear();
    }
    if (this.logged.has(line) || this.logged.size >= PROCESS_LIMITS.originWarnings) return;
    this.logged.add(line);
    this.logger.warn(line);
  }
}
