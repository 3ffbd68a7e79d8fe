import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGES = fileURLToPath(new URL("../packages", import.meta.url));

/** The manifest of each library that is not private, with its `folder`. */
export function publishedPackages() {
  return readdirSync(PACKAGES)
    .map((name) => join(PACKAGES, name))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }))
    .filter((manifest) => !manifest.private);
}

/** What can be imported as code from a package: its `name`, such as `@shadowdrop/engine/testing`, and its files. */
export function entriesOf({ name, folder, exports }) {
  return Object.entries(exports)
    .filter(([, targets]) => targets.types)
    .map(([path, targets]) => ({
      name: name + path.slice(1),
      path,
      folder,
      source: join(folder, targets["shadowdrop-source"]),
      types: join(folder, targets.types),
    }));
}
