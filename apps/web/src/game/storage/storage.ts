const PREFIX = "shadowdrop:";

/** Shared by all tabs, or this tab's own. */
type Area = "localStorage" | "sessionStorage";

/** Undefined if nothing is stored, it is not JSON, or the browser blocks storage. The caller checks the shape. */
export function recall(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown, area: Area = "localStorage"): void {
  try {
    globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The value still holds for this visit.
  }
}

export type Fields = Readonly<Record<string, unknown>>;

/** The members of a stored object, or none if it is something else. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}
