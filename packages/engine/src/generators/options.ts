import * as must from "@shadowdrop/checks";

function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An option that was passed over would leave a property passing on other values than its author meant. */
export function checkOptions(name: string, options: object, keys: readonly string[]): void {
  must.be(name, options, isRecord, `an object with any of ${keys.join(", ")}`);
  must.haveOnly(name, options, keys);
}
