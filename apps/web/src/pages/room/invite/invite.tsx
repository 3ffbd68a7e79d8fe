import type { VNode } from "preact";
import { Invitation } from "../../../game/qr-code/invitation";
import { useUrls } from "../../../game/site/site";
import { useRoom } from "../access/room-context";

export function Invite(): VNode {
  const { code } = useRoom().room;
  return <Invitation of="Room" code={code} path={useUrls().room(code)} />;
}
