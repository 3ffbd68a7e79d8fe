import { spectatorCount } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { ICONS, IconButton } from "../../../ui/icon";
import { useRoom } from "../access/room-context";

const SLOW_PING_MS = 200;
const CONNECTIONS = { connecting: "Connecting", live: "Online", reconnecting: "Offline", closed: "Closed" } as const;

export function Connection(): VNode {
  const { connection, pingMs } = useRoom().view;
  const ping = connection === "live" && pingMs !== null ? Math.round(pingMs) : null;
  return (
    <p class="connection" data-connection={connection} data-slow={(ping ?? 0) > SLOW_PING_MS || undefined}>
      <span>{CONNECTIONS[connection]}</span>
      {ping !== null && <span title="Ping"> {ping} ms</span>}
    </p>
  );
}

/** `onSwap` offers to bring the other board to the front. */
export function Spectators({ onSwap }: { readonly onSwap?: () => void }): VNode {
  return (
    <div class="spectators">
      <span>{spectatorCount(useRoom().room)} watching</span>
      {onSwap && <IconButton label="Swap boards" path={ICONS.swap} onClick={onSwap} />}
    </div>
  );
}
