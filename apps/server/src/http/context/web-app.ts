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
  return { folder, editions, build: hash.digest("hex").slice(0, 12) };
}
