import type { Logger } from "pino";
import { isCluster, type Settings } from "../settings/settings";
import type { Backend, Build } from "./backend";
import { openSingle } from "./open-single";

export async function openBackend(settings: Settings, build: Build, logger: Logger): Promise<Backend> {
  if (!isCluster(settings)) return openSingle(settings, build, logger);
  // One machine never loads the clients for Redis and PostgreSQL.
  const { openCluster } = await import("./open-cluster");
  return openCluster(settings, build, logger);
}
