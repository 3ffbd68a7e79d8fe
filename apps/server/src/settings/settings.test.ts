import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readSettings, SETTING_NAMES } from "./settings";

const REDIS_URL = "redis://:secret@cache";
const DATABASE_URL = "postgres://me:secret@db/shadowdrop";

it("has every setting in the docs' table, with its default", () => {
  const page = readFileSync(new URL("../../../../docs/hosting.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `([A-Z_]+)` \| (?:`(.*?)` )?\|/gm)].map(([, name, value]) => [name, value]);
  expect(rows.map(([name]) => name)).toEqual(SETTING_NAMES);
  expect(readSettings(Object.fromEntries(rows))).toEqual(readSettings({}));
  const withoutDefault = SETTING_NAMES.filter((name) => `${readSettings({})[name] ?? ""}` === "");
  expect(rows.filter(([, value]) => value === undefined).map(([name]) => name)).toEqual(withoutDefault);
});

it.each([
  [{ REDIS_URL }, /^DATABASE_URL is not set/],
  [{ DATABASE_URL, REDIS_URL: " " }, /^REDIS_URL is not set/],
  [{ DATABASE_URL, REDIS_URL: DATABASE_URL }, /^REDIS_URL must be an address such as redis:/],
  [{ REDIS_URL, DATABASE_URL: "postgres://me:12/secret@db" }, /^DATABASE_URL must be .*percent-encoded/],
])("refuses %j without repeating a password", (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
  expect(() => readSettings(env)).not.toThrow(/secret/);
});

it.each(["10.0.0.999", "10.0.0", "10.0.0.0/33", "0.0.0.0/0", "::1/129", "a:b", "TRUE", "false,10.0.0.1"])(
  "refuses TRUST_PROXY=%s by name",
  (TRUST_PROXY) => expect(() => readSettings({ TRUST_PROXY })).toThrow(/^TRUST_PROXY must be/),
);

it.each([
  ["true", true],
  ["false", false],
  ["127.0.0.1, 10.0.0.0/8,::1,fd00::/64", ["127.0.0.1", "10.0.0.0/8", "::1", "fd00::/64"]],
])("reads TRUST_PROXY=%s", (TRUST_PROXY, trusted) => {
  expect(readSettings({ TRUST_PROXY }).TRUST_PROXY).toEqual(trusted);
});
