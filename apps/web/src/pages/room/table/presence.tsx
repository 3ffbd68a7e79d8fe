import { spectatorCount } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { ICONS, IconButton } from "../../../ui/icon";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";

const SLOW_PING_MS = 200;

export function Connection(): VNode {
  const { connection, pingMs } = useRoom().view;
  const ping = connection === "live" && pingMs !== null ? Math.round(pingMs) : null;
  return (
    <p class="connection" data-connection={connection} data-slow={(ping ?? 0) > SLOW_PING_MS || undefined}>
      <span>
        {
          { connecting: t("Connecting"), live: t("Online"), reconnecting: t("Offline"), closed: t("Closed") }[
            connection
          ]
        }
      </span>
      {ping !== null && <span title={t("Ping")}> {t("{ms} ms", { ms: ping })}</span>}
    </p>
  );
}

/** `onSwap` offers to bring the other board to the front. */
export function Spectators({ onSwap }: { readonly onSwap?: () => void }): VNode {
  return (
    <div class="spectators">
      <span>{t("{count} watching", { count: spectatorCount(useRoom().room) })}</span>
      {onSwap && <IconButton label={t("Swap boards")} path={ICONS.swap} onClick={onSwap} />}
    </div>
  );
}
