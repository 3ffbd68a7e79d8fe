import { isIP } from "node:net";
import * as v from "valibot";
import { StartupError } from "./startup-error";

function whole(least: number, most: number): v.GenericSchema<string, number> {
  const wanted = `a whole number from ${least} to ${most}`;
  return v.pipe(v.string(), v.digits(wanted), v.transform(Number), v.minValue(least, wanted), v.maxValue(most, wanted));
}

function webUrl(wanted: string): v.GenericSchema<string, URL> {
  return v.pipe(
    v.string(),
    v.check((text) => /^https?:\/\/[^/?#@]+[\w./~-]*$/i.test(text) && URL.canParse(text), wanted),
    v.transform((text) => new URL(text)),
  );
}

/** An `@` anywhere but after the password means that some of that was taken for the host, which errors show. */
function serviceUrl(schemes: string, example: string): v.GenericSchema<string, string> {
  const form = new RegExp(`^(${schemes})://([^/?#]*@)?[^@]*$`);
  const wanted = `an address such as ${example}, with any punctuation in the password percent-encoded`;
  return v.pipe(
    v.string(),
    v.check((text) => form.test(text) && URL.canParse(text), wanted),
  );
}

const host = v.pipe(v.string(), v.regex(/^[\w.:%-]+$/, "an IP address or a host name"));

const list = v.pipe(
  v.string(),
  v.transform((text) => text.split(",").flatMap((item) => item.trim() || [])),
);

/** An address, or a range of them with a prefix of at least one bit. */
function isProxy(item: string): boolean {
  const [, address = "", bits] = /^([^/%]+)(?:\/(\d+))?$/.exec(item) ?? [];
  const family = isIP(address);
  return family !== 0 && (bits === undefined || (Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128)));
}

const ORIGINS = "origins such as https://example.org, separated by commas";
const PROXIES =
  "true, false, or the proxies' addresses or ranges (such as 127.0.0.1 or 10.0.0.0/8), separated by commas";

/** Every setting, by the name of its environment variable. Each message completes "must be …". */
const schema = v.object({
  PORT: v.optional(whole(0, 65_535), "3000"),
  HOST: v.optional(host, "0.0.0.0"),
  DATA_DIR: v.optional(v.string(), "./data"),
  REDIS_URL: v.optional(serviceUrl("rediss?", "redis://:password@host:6379")),
  DATABASE_URL: v.optional(serviceUrl("postgres|postgresql", "postgres://user:password@host/shadowdrop")),
  PUBLIC_URL: v.optional(webUrl("an address such as https://example.org/shadowdrop")),
  TRUST_PROXY: v.optional(
    v.pipe(
      list,
      v.check((items) => /^(true|false)$/.test(items.join()) || items.every(isProxy), PROXIES),
      v.transform((items) => items[0] === "true" || (items[0] !== "false" && items)),
    ),
    "false",
  ),
  ALLOWED_ORIGINS: v.optional(
    v.pipe(
      list,
      v.array(
        v.pipe(
          webUrl(ORIGINS),
          v.transform((url) => url.origin),
        ),
      ),
    ),
    "",
  ),
  RELAY_POLL_INTERVAL_MS: v.optional(whole(100, 60_000), "2000"),
  ROOM_RETENTION_DAYS: v.optional(whole(1, 36_500), "30"),
  REPLAY_RETENTION_DAYS: v.optional(whole(0, 36_500), "0"),
  LIMIT_SCALE: v.optional(whole(1, 1_000_000), "1"),
  METRICS_PORT: v.optional(whole(0, 65_535)),
  METRICS_HOST: v.optional(host, "127.0.0.1"),
  LOG_LEVEL: v.optional(
    v.picklist(["debug", "info", "warn", "error", "silent"], "debug, info, warn, error or silent"),
    "info",
  ),
});

export type Settings = v.InferOutput<typeof schema> & {
  /** No variable sets this. The benchmark does, so that its recorded rounds fit. */
  readonly roundSeed?: () => number;
  /** From the flag `--reload-pages`. */
  readonly reloadPages?: boolean;
};

export type ClusterSettings = Settings & { readonly REDIS_URL: string; readonly DATABASE_URL: string };

export const SETTING_NAMES = Object.keys(schema.entries);

/** They hold passwords, so no error repeats them. */
const SERVICES = ["REDIS_URL", "DATABASE_URL"];

export function isCluster(settings: Settings): settings is ClusterSettings {
  return settings.REDIS_URL !== undefined && settings.DATABASE_URL !== undefined;
}

/** Empty, or a prefix such as `/games/sd`. */
export function basePathOf({ PUBLIC_URL }: Settings): string {
  return PUBLIC_URL?.pathname.replace(/\/+$/, "") ?? "";
}

/** An empty value counts as unset. Throws a `StartupError` that names the first bad setting. */
export function readSettings(source: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, source[name]?.trim() || undefined]));
  const parsed = v.safeParse(schema, given, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const name = String(issue.path?.[0].key);
    const instead = SERVICES.includes(name) ? "" : `, not ${JSON.stringify(given[name])}`;
    throw new StartupError(`${name} must be ${issue.message}${instead}.`);
  }
  const unset = SERVICES.filter((name) => given[name] === undefined);
  if (unset.length === 1) {
    throw new StartupError(
      `${unset[0]} is not set. Set both ${SERVICES.join(" and ")} for several machines, or neither for one.`,
    );
  }
  return parsed.output;
}
