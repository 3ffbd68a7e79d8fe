import type { VNode } from "preact";
import { t } from "../../ui/words";
import { useUrls } from "../site/site";

/** A room's `bot-3`, or a tournament's `bot-3-12`. */
const BOT_ID = /^bot-\d(-\d{1,4})?$/;
/** What a stored round calls them. It keeps their id, which leads nowhere. */
const DELETED = "a deleted player";

/** The server gives these words in place of a name that it withholds. */
export function playerName(name: string): string {
  return name === DELETED ? t("a deleted player") : name === "a hidden player" ? t("a hidden player") : name;
}

interface PlayerLinkProps {
  readonly id: string | null | undefined;
  readonly name: string;
  /** Opens a new tab, because leaving a room would cost a player their place. */
  readonly inRoom?: boolean;
  readonly class?: string;
}

/** A name, which leads to its profile if it can have one. */
export function PlayerLink({ id, name, inRoom, class: className }: PlayerLinkProps): VNode {
  const urls = useUrls();
  return (
    <bdi class={className}>
      {id && !BOT_ID.test(id) && name !== DELETED ? (
        <a class="player-link" href={urls.profile(id)} target={inRoom ? "_blank" : undefined}>
          {name}
        </a>
      ) : (
        playerName(name)
      )}
    </bdi>
  );
}
