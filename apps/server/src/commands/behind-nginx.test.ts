import { createGuest, createRoom } from "@shadowdrop/client";
import { documentedSettings, NginxDaemon } from "@shadowdrop/testing/nginx";
import { rawSocket } from "@shadowdrop/testing/raw-socket";
import { describeWith } from "@shadowdrop/testing/services";
import { expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { serve } from "../testing/server";

/** Debian's nginx stops at 383, and the Docker image's at 511. */
const SOCKETS = 600;
const AT_ONCE = 50;

describeWith(["nginx", "openssl"], "nginx", () => {
  it.each([
    ["the docs", (nginx, port) => nginx.start("localhost", [port]), "https", "/shadowdrop"],
    ["compose.cluster.yaml", (nginx, port) => nginx.startAsBalancer(port), "http", ""],
  ])(`as in %s holds ${SOCKETS} sockets in one worker`, async (_, start, scheme, base) => {
    const { origin } = await serve({ ...documentedSettings("localhost"), LIMIT_SCALE: "10" });
    const code = (await createRoom(origin)).split("/").at(-1);
    const { token } = await createGuest(origin);
    const nginx = new NginxDaemon();
    onTestFinished(() => nginx.dispose());
    await start(nginx, new URL(origin).port);
    const watch = async () => {
      const watcher = await rawSocket(`${scheme}://127.0.0.1:${nginx.port}${base}/r/${code}`, {
        rejectUnauthorized: false,
      });
      watcher.hello({ token, watchOnly: true });
      await watcher.next("welcome");
      return watcher.socket;
    };
    const sockets = [];
    while (sockets.length < SOCKETS) sockets.push(...(await Promise.all(Array.from({ length: AT_ONCE }, watch))));
    expect(sockets.filter(({ readyState }) => readyState === WebSocket.OPEN)).toHaveLength(SOCKETS);
  });
});
