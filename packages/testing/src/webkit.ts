import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { Daemon, findProgram, freePort } from "./daemons";
import type { Tab } from "./tab";

const MISSING = "NO WEBKIT FOUND. On Debian: apt install webkit2gtk-driver xvfb";
const START_MS = 30_000;

function findBrowser(): string | undefined {
  if (!findProgram("WebKitWebDriver") || !findProgram("Xvfb")) return undefined;
  return readdirSync("/usr/lib")
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. Resolves to that screen's `DISPLAY`. */
async function startScreen(): Promise<string> {
  const screen = Object.assign(new Daemon(), { stopSignal: "SIGTERM" });
  onTestFinished(() => screen.dispose());
  const running = screen.run("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"], /^\d+$/m);
  const [[number]] = await Promise.all([once(screen.child.stdout, "data"), running]);
  return `:${String(number).trim()}`;
}

/** Resolves to a function that sends the driver a command. */
async function startDriver() {
  const env = { PATH: process.env.PATH, DISPLAY: await startScreen(), NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "memory" };
  const driver = new Daemon();
  onTestFinished(() => driver.dispose());
  const port = await freePort();
  // It prints nothing when it is ready.
  const options = { env: { ...env, HOME: driver.folder } };
  driver.run("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], /./, options).catch(() => undefined);

  async function command(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await vi.waitFor(() => command("GET", "/status"), START_MS);
  return command;
}

/** In the page, once it has loaded: the driver has no way to read the console. */
function keepErrors() {
  window.errors = [];
  console.error = (cause) => window.errors.push(String(cause));
  addEventListener("error", ({ message }) => console.error(message));
  addEventListener("unhandledrejection", ({ reason }) => console.error(reason));
}

/** Safari's engine as Debian builds it, through WebDriver. */
export async function openWebKit(port: number): Promise<Tab> {
  const binary = findBrowser();
  if (!binary) throw new Error(MISSING);
  const errors: string[] = [];
  const command = await startDriver();
  // Sound then starts only during a gesture, as in Safari.
  const args = ["--automation", "--media-playback-requires-user-gesture=true"];
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args } } };
  const session = `/session/${(await command("POST", "/session", { capabilities })).sessionId}`;
  onTestFinished(() => command("DELETE", session));
  const post = (path: string, body = {}) => command("POST", `${session}/${path}`, body);
  await post("window/rect", { width: 1280, height: 760 });

  async function evaluate(script, ...args) {
    const call = `return Promise.all([(${script})(...arguments), window.errors?.splice(0) ?? []])`;
    const [result, logged] = await post("execute/sync", { script: call, args });
    errors.push(...logged);
    return result;
  }

  const origin = `http://127.0.0.1:${port}`;
  return {
    errors,
    evaluate,
    goto: (path) => post("url", { url: origin + path }).then(() => evaluate(keepErrors)),
    reload: () => post("refresh").then(() => evaluate(keepErrors)),
    click(x, y) {
      const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, ...presses];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    type: (actions) => post("actions", { actions: [{ type: "key", id: "keys", actions }] }),
    screenshot: async () => Buffer.from(await command("GET", `${session}/screenshot`), "base64"),
  };
}
