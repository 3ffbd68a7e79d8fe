import Bowser from "bowser";
import type { FastifyRequest } from "fastify";

const LONGEST_AGENT = 400;
/** For an agent that it does not know, the library takes a name from the text, which the sender chose. */
const BROWSERS = new Set(Object.values(Bowser.BROWSER_MAP));

/** Such as "Firefox on Android". The web app's `deviceName` reads these forms, to translate them. */
export function deviceLabelOf({ headers }: Pick<FastifyRequest, "headers">): string {
  const { browser, os, platform } = Bowser.parse(headers["user-agent"]?.slice(0, LONGEST_AGENT) || "none");
  const system = platform.model === "iPhone" || platform.model === "iPad" ? platform.model : os.name;
  const name = browser.name && BROWSERS.has(browser.name) ? browser.name : null;
  return system ? `${name ?? "A browser"} on ${system}` : (name ?? "A program");
}
