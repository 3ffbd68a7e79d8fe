import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { AssetManifest } from "@shadowdrop/web";
import { StartupError } from "../../settings/startup-error";

/** The built browser app. */
export interface WebApp {
  readonly folder: string;
  readonly manifest: AssetManifest;
  /** Changes whenever any of its files does. */
  readonly build: string;
}

export function loadWebApp(folder: string): WebApp {
  let text: string;
  try {
    text = readFileSync(join(folder, ".vite", "manifest.json"), "utf8");
  } catch {
    throw new StartupError(`The web app is missing from ${folder}. Build it with "npm run setup".`);
  }
  return { folder, manifest: JSON.parse(text), build: createHash("sha256").update(text).digest("hex").slice(0, 12) };
}
