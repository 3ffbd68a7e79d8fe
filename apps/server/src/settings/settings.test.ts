import { readFileSync } from "node:fs";
import { homedir } from "node:os";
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

it.each(["10.0.0.999", "10.0.0", "10.0.0.0/33", "0.0.0.0/0", "::1/129", "a:b", "1", "2", "maybe", "false,10.0.0.1"])(
  "refuses TRUST_PROXY=%s by name",
  (TRUST_PROXY) => expect(() => readSettings({ TRUST_PROXY })).toThrow(/^TRUST_PROXY must be/),
);

it.each([
  ["true", true],
  ...["TRUE", "Yes", "on", '"true"'].map((text) => [text, true]),
  ...["false", "False", "NO", "off", "0"].map((text) => [text, false]),
  [`"10.0.0.1", '::1'`, ["10.0.0.1", "::1"]],
  ["127.0.0.1, 10.0.0.0/8,::1,fd00::/64", ["127.0.0.1", "10.0.0.0/8", "::1", "fd00::/64"]],
])("reads TRUST_PROXY=%s", (TRUST_PROXY, trusted) => {
  expect(readSettings({ TRUST_PROXY }).TRUST_PROXY).toEqual(trusted);
});

it.each([
  ["PORT", '"8080"', 8080],
  ["HOST", "'::'", "::"],
  ["LOG_LEVEL", "WARN", "warn"],
  ["METRICS_PORT", '""', undefined],
  ["DATA_DIR", "~", homedir()],
  ["DATA_DIR", '"~/my games"', `${homedir()}/my games`],
  ["DATA_DIR", "C:\\PROGRA~1\\Ann's", "C:\\PROGRA~1\\Ann's"],
  ["ALLOWED_ORIGINS", '"HTTPS://Example.org/, http://[::1]:81"', ["https://example.org", "http://[::1]:81"]],
  ["FRAME_ORIGINS", "HTTPS://Example.org/blog, *", ["https://example.org", "*"]],
  ["ALLOWED_ORIGINS", "https://bücher.example", ["https://xn--bcher-kva.example"]],
])("reads %s=%s", (name, text, value) => expect(readSettings({ [name]: text })[name]).toEqual(value));

it.each([
  ...["*", "https://*", "https://*.example.org", "https://.example.org", "http://localhost:*"].map((text) => [
    "ALLOWED_ORIGINS",
    text,
    "no wildcard",
  ]),
  ["FRAME_ORIGINS", "https://a.example; script-src *", "for any site"],
  ["ALLOWED_ORIGINS", "https://a.example;https://b.example", "separated by commas"],
  ["PUBLIC_URL", "https://a.example,https://b.example", "an address"],
  ["TRUST_PROXY", "1", "not counted"],
  ["DATA_DIR", "~ann/data", "your own home"],
  ["DATA_DIR", '"./data', "both ends"],
  ["DATA_DIR", "“./data”", "plain quotes"],
])("refuses %s=%s by name", (name, text, why) => {
  expect(() => readSettings({ [name]: text })).toThrow(new RegExp(`^${name} must be .*${why}`));
});

it.each([
  ["compose.yaml", ["REDIS_URL", "DATABASE_URL"]],
  ["compose.cluster.yaml", []],
])("%s passes on each setting that a container can use", (file, unused) => {
  const compose = readFileSync(new URL(`../../../../${file}`, import.meta.url), "utf8");
  const dropped = SETTING_NAMES.filter((name) => !compose.includes(` ${name}: `));
  expect(dropped).toEqual(["PORT", "HOST", "DATA_DIR", ...unused]);
});
