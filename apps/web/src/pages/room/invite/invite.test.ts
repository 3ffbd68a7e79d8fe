import { createRoomState } from "@shadowdrop/protocol";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, it } from "vitest";
import { SiteContext } from "../../../game/site/site";
import { RoomContext } from "../access/room-context";
import { Invite } from "./invite";

it.each([
  ["http://localhost:3000", "http://192.168.1.5:3000", "http://192.168.1.5:3000/sd/r/ABC234", false],
  ["http://localhost:3000", null, "http://localhost:3000/sd/r/ABC234", true],
  ["https://example.org", null, "https://example.org/sd/r/ABC234", false],
])("on %s with the LAN address %s, invites to %s", (origin, lanOrigin, link, warns) => {
  const invite = h(RoomContext.Provider, { value: { room: createRoomState("ABC234", 0) } }, h(Invite, {}));
  const html = render(h(SiteContext.Provider, { value: { basePath: "/sd", origin, lanOrigin } }, invite));
  expect(html).toContain(`value="${link}"`);
  expect(html.includes("only on this computer")).toBe(warns);
});
