import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { homedir } from "node:os";
import * as v from "valibot";
import { StartupError } from "./startup-error";

export type Variables = Readonly<Record<string, string | undefined>>;

/** A shell removes quotes. `docker run --env-file` and Windows's `set` do not. */
function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2")
    .trim();
}

/** A URL's parser also takes `*`, `,` and `;` for parts of a host's name, which then matches no real one. */
const ONE_HOST = /^(\[.*\]|[\w-]+(\.[\w-]+)*\.?)$/;

function whole(least: number, most: number): v.GenericSchema<string, number> {
  const wanted = `a whole number from ${least} to ${most}`;
  return v.pipe(v.string(), v.digits(wanted), v.transform(Number), v.minValue(least, wanted), v.maxValue(most, wanted));
}

function webUrl(wanted: string): v.GenericSchema<string, URL> {
  return v.pipe(
    v.string(),
    v.check((text) => /^https?:\/\/[^/?#@]+[\w./~-]*$/i.test(text) && URL.canParse(text), wanted),
    v.transform((text) => new URL(text)),
    v.check(({ hostname }) => ONE_HOST.test(hostname), wanted),
  );
}

function origin(wanted: string): v.GenericSchema<string, string> {
  return v.pipe(
    webUrl(wanted),
    v.transform((url) => url.origin),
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

const folder = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/^~(?=$|[/\\])/, homedir)),
  v.regex(/^[^~"'“”‘’]/, "a folder's path, with ~ only for your own home, and plain quotes at both ends or neither"),
  v.regex(/^\P{Cc}*$/u, "a folder's path on one line (between double quotes, \\n and \\r break it)"),
);

const list = v.pipe(
  v.string(),
  v.transform((text) => text.split(",").flatMap((item) => unquoted(item) || [])),
);

/** An address, or a range of them with a prefix of at least one bit. */
function isProxy(item: string): boolean {
  const [, address = "", bits] = /^([^/%]+)(?:\/(\d+))?$/.exec(item) ?? [];
  const family = isIP(address);
  return family !== 0 && (bits === undefined || (Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128)));
}

const ORIGINS = "whole origins with no wildcard, such as https://example.org, separated by commas";
const FRAMERS = "whole origins, such as https://example.org, separated by commas, or * for any site";
const YES = /^(true|yes|on|1)$/i;
const NO = /^(false|no|off|0)$/i;
const ANYONE = /^(true|yes|on)$/i;
/** To some software 1 means one proxy, and to some it means anyone, which lets a visitor choose their address. */
const NOT_HOPS = "the proxy's address (such as 127.0.0.1) or true, since proxies are not counted here";
const PROXIES =
  "true, false, or the proxies' addresses or ranges (such as 127.0.0.1 or 10.0.0.0/8), separated by commas";

/** Every setting, by the name of its environment variable. Each message completes "must be …". */
const schema = v.object({
  PORT: v.optional(whole(0, 65_535), "3000"),
  HOST: v.optional(host, "0.0.0.0"),
  DATA_DIR: v.optional(folder, "./data"),
  REDIS_URL: v.optional(serviceUrl("rediss?", "redis://:password@host:6379")),
  DATABASE_URL: v.optional(serviceUrl("postgres|postgresql", "postgres://user:password@host/shadowdrop")),
  PUBLIC_URL: v.optional(webUrl("an address such as https://example.org/shadowdrop")),
  TRUST_PROXY: v.optional(
    v.pipe(
      list,
      v.transform((items) => ANYONE.test(items.join()) || (!NO.test(items.join()) && items)),
      v.check((trusted) => !/^\d+$/.test(String(trusted)), NOT_HOPS),
      v.check((trusted) => typeof trusted === "boolean" || trusted.every(isProxy), PROXIES),
    ),
    "false",
  ),
  ALLOWED_ORIGINS: v.optional(v.pipe(list, v.array(origin(ORIGINS))), ""),
  FRAME_ORIGINS: v.optional(v.pipe(list, v.array(v.lazy((item) => (item === "*" ? v.string() : origin(FRAMERS))))), ""),
  RELAY_POLL_INTERVAL_MS: v.optional(whole(100, 60_000), "2000"),
  ROOM_RETENTION_DAYS: v.optional(whole(1, 36_500), "30"),
  REPLAY_RETENTION_DAYS: v.optional(whole(0, 36_500), "0"),
  LIMIT_SCALE: v.optional(whole(1, 1_000_000), "1"),
  MAX_MATCHES: v.optional(whole(1, 10_000), "1000"),
  OFFLINE_COPY: v.optional(
    v.pipe(
      v.string(),
      v.check((text) => YES.test(text) || NO.test(text), "true or false"),
      v.transform((text) => YES.test(text)),
    ),
    "true",
  ),
  METRICS_PORT: v.optional(whole(0, 65_535)),
  METRICS_HOST: v.optional(host, "127.0.0.1"),
  LOG_LEVEL: v.optional(
    v.pipe(
      v.string(),
      v.toLowerCase(),
      v.picklist(["debug", "info", "warn", "error", "silent"], "debug, info, warn, error or silent"),
    ),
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

/** An empty value counts as unset. Throws a `StartupError` that names the first bad setting, as `label` calls it. */
export function readSettings(source: Variables, label = (name: string): string => name): Settings {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, unquoted(source[name] ?? "") || undefined]));
  // Version 0.1 took quotes and ~ literally, and a server's data may be in the folder that it made.
  const literal = source.DATA_DIR?.trim() ?? "";
  if (/^["'~“”‘’]/.test(literal) && existsSync(literal)) given.DATA_DIR = `./${literal}`;
  const parsed = v.safeParse(schema, given, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const name = String(issue.path?.[0].key);
    const instead = SERVICES.includes(name) ? "" : `, not ${JSON.stringify(given[name])}`;
    throw new StartupError(`${label(name)} must be ${issue.message}${instead}.`);
  }
  const unset = SERVICES.filter((name) => given[name] === undefined);
  if (unset.length === 1) {
    throw new StartupError(
      `${unset[0]} is not set. Set both ${SERVICES.join(" and ")} for several machines, or neither for one.`,
    );
  }
  return parsed.output;
}
