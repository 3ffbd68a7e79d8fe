import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { refusal } from "@shadowdrop/protocol";
import type { Logger } from "pino";
import type { Settings } from "../settings/settings";
import { DISK_CHECK_EVERY_MS, Disk } from "../storage/sqlite/disk";

/** SQLite cannot even be opened on a full or read-only disk. Until it can, the port says that the server is alive but not ready. */
export async function waitForDisk({ DATA_DIR, HOST, PORT }: Settings, logger: Logger): Promise<void> {
  const disk = new Disk(DATA_DIR, logger);
  if (disk.checkFolder()) return;
  const standIn = createServer(({ url = "" }, response) => {
    const answer = (status: number, body: object): void =>
      void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (url.endsWith("/healthz")) answer(200, { ok: true });
    else if (url.endsWith("/readyz")) answer(503, { ok: false, storage: { disk: false } });
    else answer(503, { error: refusal("unavailable") });
  });
  await once(standIn.listen({ host: HOST, port: PORT }), "listening");
  do await sleep(DISK_CHECK_EVERY_MS);
  while (!disk.checkFolder());
  standIn.close().closeAllConnections();
  await once(standIn, "close");
}
