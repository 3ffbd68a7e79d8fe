import { once } from "node:events";
import { createServer } from "node:http";
import { freePort } from "@shadowdrop/testing/daemons";
import { documentedSettings, NginxDaemon } from "@shadowdrop/testing/nginx";
import { describeWith } from "@shadowdrop/testing/services";
import { it, onTestFinished } from "vitest";
import { DESKTOP, describeInBrowser, expect, hydrated, LAN_HOST } from "./testing";

const port = await freePort();
const settings = documentedSettings(`${LAN_HOST}:${port}`);
const { PUBLIC_URL } = settings;
const VISITOR = { ...DESKTOP, ignoreHTTPSErrors: true };

async function proxyTo(...upstreamPorts) {
  const nginx = Object.assign(new NginxDaemon(), { port });
  onTestFinished(() => nginx.dispose());
  await nginx.start(LAN_HOST, upstreamPorts);
}

describeWith(["nginx", "openssl"], "behind nginx", () => {
  describeInBrowser(
    "with TLS and a sub-path, as the docs give it",
    ({ server, newPage, open }) => {
      it("plays a whole round and shows its replay, with nothing fetched from outside the sub-path", async () => {
        await proxyTo(server.port);
        const players = [await newPage(VISITOR), await newPage(VISITOR)];
        const [ann, ben] = players;
        const fetched = [];
        for (const page of players) {
          page.on("request", (request) => fetched.push(request.url()));
          page.on("websocket", (socket) => fetched.push(socket.url()));
        }
        await ann.goto(PUBLIC_URL);
        await hydrated(ann);
        await ann.getByRole("button", { name: "New room" }).click();
        const link = await ann.getByLabel("Room link").first().inputValue();
        expect(link).toMatch(new RegExp(`^${PUBLIC_URL}/r/\\w{6}$`));
        expect(await ann.context().cookies()).toMatchObject([{ path: "/shadowdrop", secure: true, httpOnly: true }]);

        await ben.goto(link);
        await hydrated(ben);
        await ben.getByRole("button", { name: "Join", exact: true }).click();
        for (const page of players) await page.getByRole("button", { name: "Ready", exact: true }).click();
        const replay = ben.getByRole("link", { name: "Watch the replay" });
        await expect(ann.getByRole("button", { name: "Not yet" })).toBeHidden();
        while (!(await replay.isVisible())) await ann.keyboard.press("Space", { delay: 50 });
        await ben.goto(new URL(await replay.getAttribute("href"), link).href);
        await expect(ben.getByRole("slider").first()).toBeVisible();

        expect(fetched).toContain(`${link.replace("https", "wss").replace("/r/", "/api/rooms/")}/socket`);
        expect(fetched.filter((url) => !url.replace(/^wss/, "https").startsWith(PUBLIC_URL))).toEqual([]);
      });

      it("counts a visitor by their own address, whatever they claim", async () => {
        await proxyTo(server.port);
        const page = await open(`${PUBLIC_URL}/solo`, VISITOR);
        const remaining = (claim) =>
          page.evaluate(async (address) => {
            const answer = await fetch("api/rooms", { headers: { "x-forwarded-for": address } });
            return Number(answer.headers.get("x-ratelimit-remaining"));
          }, claim);
        expect(await remaining("192.0.2.1")).toBeGreaterThan(await remaining("192.0.2.2"));
      });

      it("finds an asset when only one of two nodes has it", async () => {
        let asked = 0;
        const otherBuild = createServer((_, response) => response.writeHead(404).end(`${++asked}`));
        await once(otherBuild.listen(0, "127.0.0.1"), "listening");
        onTestFinished(() => otherBuild.close());
        await proxyTo(otherBuild.address().port, server.port);
        const [path] = /\/shadowdrop\/assets\/[\w.-]+/.exec(await (await fetch(server.url)).text());
        const answer = await (await newPage(VISITOR)).request.get(`https://127.0.0.1:${port}${path}`);
        expect([answer.status(), asked]).toEqual([200, 1]);
      });
    },
    settings,
  );
});
