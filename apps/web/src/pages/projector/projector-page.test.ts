import { createRoomState } from "@shadowdrop/protocol";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, it } from "vitest";
import { SiteContext } from "../../game/site/site";
import { ProjectorPage } from "./projector-page";

it("gives the hall the LAN address when the laptop itself is on localhost", () => {
  const page = { kind: "projector", room: createRoomState("ABC234", 0), guest: null, now: 0 };
  const site = { basePath: "/sd", origin: "http://localhost:3000", lanOrigin: "http://192.168.1.5:3000", build: "" };
  const html = render(h(SiteContext.Provider, { value: site }, h(ProjectorPage, { page })));
  expect(html).toContain("<small>192.168.1.5:3000/sd</small>");
  expect(html).not.toContain("localhost");
});
