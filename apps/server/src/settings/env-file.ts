import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
// Node's own parser loses the line after an indented comment in version 20, and after an empty value in 22 and 24.
import { parse } from "dotenv";
import { readSettings, SETTING_NAMES, type Settings, type Variables } from "./settings";
import { StartupError } from "./startup-error";

/** A line that starts to give a setting, in any shell's way. */
const SETTING_LINE = new RegExp(`^\\s*(?:export\\s+|setx?\\s+|\\$env:)?(${SETTING_NAMES.join("|")})\\b(.*)`, "gim");
/** Compose reads the same file, and would take each of these differently. */
const AMBIGUOUS: readonly (readonly [form: RegExp, advice: string])[] = [
  [/^\s*=\s*[^\s"'#]+#/, "has a # that may start a comment. Put the value in quotes, or a space before the comment"],
  [/^\s*=\s*(?!['\s])[^#]*\$[{\w]/, "has a $, and variables are not expanded. Write it out, or use single quotes"],
];

function textOf(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // Python's virtual environments are folders of this name.
    if (code === "ENOENT" || code === "EISDIR") return "";
    throw new StartupError(`${path} cannot be read: ${message}`);
  }
  if (!isUtf8(bytes) || bytes.includes(0)) throw new StartupError(`${path} is not UTF-8. Save it as that.`);
  return bytes.toString();
}

/** The settings in the file that `variables` leaves to it. Other names are other programs'. */
function readEnvFile(path: string, variables: Variables): Variables {
  const text = textOf(path);
  const values = new Map(Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]));
  const found: Record<string, string | undefined> = {};
  for (const [, written = "", rest = ""] of text.matchAll(SETTING_LINE)) {
    const name = written.toUpperCase();
    if (variables[name] !== undefined) continue;
    const advice = values.has(name) ? AMBIGUOUS.find(([form]) => form.test(rest))?.[1] : `must be written ${name}=…`;
    if (advice) throw new StartupError(`${name} in ${path} ${advice}.`);
    found[name] = values.get(name);
  }
  return found;
}

/** The settings in `variables`, and in a `.env` file where they have none. `file` is its path, if it gave any. */
export function loadSettings(
  variables: Variables,
  folder = ".",
): { readonly settings: Settings; readonly file: string | null } {
  const path = resolve(folder, ".env");
  const filed = readEnvFile(path, variables);
  const settings = readSettings({ ...variables, ...filed }, (name) => (name in filed ? `${name} in ${path}` : name));
  return { settings, file: Object.keys(filed).length > 0 ? path : null };
}
