import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Edition, editionOf } from "@shadowdrop/web";
import { StartupError } from "../../settings/startup-error";

/** The built browser app. */
export interface WebApp {
  readonly folder: string;
  /** By language. */
  readonly editions: Readonly<Record<string, Edition>>;
  /** The file of the service worker's code. */
  readonly serviceWorker: string;
  /** Changes whenever any of its files does. */
  readonly build: string;
}

export function loadWebApp(folder: string): WebApp {
  const root = join(folder, ".editions");
  if (!existsSync(root))
    throw new StartupError(`The web app is missing from ${folder}. Build it with "npm run setup".`);
  const hash = createHash("sha256");
  const editions: Record<string, Edition> = {};
  for (const language of readdirSync(root).sort()) {
    const [manifest, messages] = ["manifest.json", "messages.json"].map((file) => {
      const text = readFileSync(join(root, language, file), "utf8");
      hash.update(text);
      return JSON.parse(text);
    });
    editions[language] = editionOf(language, manifest, messages);
  }
  const worker = JSON.parse(readFileSync(join(folder, ".service-worker", "manifest.json"), "utf8"));
  const serviceWorker: string = worker["service-worker/service-worker.ts"].file;
  return { folder, editions, serviceWorker, build: hash.update(serviceWorker).digest("hex").slice(0, 12) };
}
