import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Catalogue } from "../src/ui/speaker.ts";
import { type Call, callsIn } from "./calls.ts";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
export const LOCALES = fileURLToPath(new URL("../locales", import.meta.url));

export interface Use extends Call {
  /** As `file:line`, under `src`. */
  readonly place: string;
}

export function usesIn(file: string, source: string): Use[] {
  const lineOf = ({ node }: Call): number => source.slice(0, node.start).split("\n").length;
  return callsIn(file, source).map((call) => ({ ...call, place: `${file}:${lineOf(call)}` }));
}

/** In the order of the source, which keeps a screen's messages together for a translator. */
export function readUses(): Use[] {
  return readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing\//.test(file))
    .sort()
    .flatMap((file) => usesIn(file, readFileSync(join(SOURCE, file), "utf8")));
}

export function messagesOf(uses: readonly Use[]): string[] {
  return [...new Set(uses.flatMap(({ message }) => message ?? []))];
}

/** By language, which is the file's name. */
export function readCatalogues(): Record<string, Catalogue> {
  const read = (file: string): Catalogue => {
    try {
      return JSON.parse(new TextDecoder().decode(readFileSync(join(LOCALES, file))));
    } catch (cause) {
      throw new Error(`locales/${file} is not JSON: ${(cause as Error).message}`);
    }
  };
  const files = readdirSync(LOCALES).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(files.sort().map((file) => [basename(file, ".json"), read(file)]));
}
