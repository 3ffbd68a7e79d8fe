import { memberOf } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { ReadyDeadline } from "../../../game/room/deadlines";
import { ownName } from "../../../game/room/wording";
import { rich, t } from "../../../ui/words";
import { useRoom } from "../access/room-context";

/** Any more would crowd the well off a phone. */
const NAMES_SHOWN = 12;

export function Queue({ onRename }: { readonly onRename: () => void }): VNode | null {
  const { session, view, room, ask } = useRoom();
  const { guest, seat } = view;
  if (!room.settings.winnerStays) return null;
  const place = room.queue.indexOf(guest?.id ?? "") + 1;
  return (
    <section class="queue" aria-label={t("Queue")}>
      <p class="queue-place">
        {place > 1
          ? t("You are number {place}", { place })
          : place
            ? t("You are next")
            : room.queue[0]
              ? t("Up next")
              : t("Nobody is queueing")}
      </p>
      {seat === null && (
        <>
          <button
            type="button"
            class={place ? "button small" : "button small primary"}
            onClick={() => ask({ type: "queue", queued: !place })}
          >
            {place ? t("Step out") : t("Queue up")}
          </button>
          {/* Whoever comes by the queue never meets the form that asks a joining player's name. */}
          <p class="queue-name">{rich("As {name}", { name: <bdi>{ownName(view)}</bdi> })}</p>
          <button type="button" class="button small" onClick={onRename}>
            {t("Rename")}
          </button>
        </>
      )}
      <ol>
        {room.queue.slice(0, NAMES_SHOWN).map((id) => {
          const member = memberOf(room, id);
          return (
            <li key={id} aria-current={id === guest?.id}>
              <bdi>{member?.name}</bdi>
              {member?.absentSince !== null && ` (${t("state|away")})`}
            </li>
          );
        })}
      </ol>
      <ReadyDeadline session={session} view={view} />
    </section>
  );
}
