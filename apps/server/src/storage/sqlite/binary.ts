import { createRequire } from "node:module";
import type * as Binary from "@photostructure/sqlite";
import { StartupError } from "../../settings/startup-error";
import { causeOf } from "../outage";

export const SUPPORTED_SYSTEMS =
  "Linux with glibc 2.29 or later, Alpine Linux, macOS 11 or later, or Windows, on x64 or arm64";

function load(): typeof Binary {
  try {
    return createRequire(import.meta.url)("@photostructure/sqlite");
  } catch (error) {
    const [cause] = causeOf(error).split("\n");
    throw new StartupError(`SQLite cannot run on this system. It needs ${SUPPORTED_SYSTEMS}. (${cause})`);
  }
}

/** Loads the binary at its first use, so that whatever needs no SQLite runs on any system. */
export function connect(path: string, options: Binary.DatabaseSyncOptions = {}): Binary.DatabaseSyncInstance {
  return new (load().DatabaseSync)(path, options);
}
