import { type Fields, fieldsOf, recall, remember } from "./storage";

/** Takes one version's fields to the next one's. They come from storage, so any of them may be missing or damaged. */
export type Upgrade = (fields: Fields) => Fields;

export interface Versioned {
  /** In the current version, or no fields if nothing readable is stored. The caller checks their values. */
  read(): Fields;
  /** Null forgets what was stored. */
  write(fields: object | null): void;
}

/**
 * An object in storage whose `version` is one more than the number of `upgrades`, the first of which takes version 1
 * to 2. An object with no version is version 1.
 */
export function versioned(key: string, upgrades: readonly Upgrade[]): Versioned {
  const current = upgrades.length + 1;
  // What a newer build wrote stays for when it is back, and this one uses a key of its own meanwhile.
  const usableKey = (): string => {
    const { version } = fieldsOf(recall(key));
    return typeof version === "number" && version > current ? `${key}:v${current}` : key;
  };
  return {
    read() {
      const stored = recall(usableKey());
      if (typeof stored !== "object" || stored === null) return {};
      const { version = 1, ...fields } = fieldsOf(stored);
      if (typeof version !== "number" || !Number.isInteger(version) || version < 1) return {};
      return upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), fields);
    },
    write: (fields) => remember(usableKey(), fields && { ...fields, version: current }),
  };
}
