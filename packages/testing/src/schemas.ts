import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";

const ajv = new Ajv({ strict: true });
const compiled = new Map();

/** The published schemas allow fields that they do not name. Here none is allowed, so that none goes undescribed. */
function closed(_key, value) {
  return value?.properties ? { additionalProperties: false, ...value } : value;
}

/** Those of `values` that a published JSON Schema rejects. */
export function misfits(name, values) {
  if (!compiled.has(name)) {
    const text = readFileSync(
      createRequire(import.meta.url).resolve(`@shadowdrop/protocol/schemas/${name}.json`),
      "utf8",
    );
    compiled.set(name, ajv.compile(JSON.parse(text, closed)));
  }
  return values.filter((value) => !compiled.get(name)(JSON.parse(JSON.stringify(value))));
}
