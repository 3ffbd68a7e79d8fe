import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { SessionProps } from "../../../game/room/use-session";
import { type Closable, Dialog } from "../../../ui/dialog";
import { t } from "../../../ui/words";
import { HistoryPanel } from "./history-panel";
import { PeoplePanel } from "./people-panel";
import { SettingsPanel } from "./settings-panel";

const TABS = [
  { name: "settings", label: (): string => t("Settings"), Panel: SettingsPanel },
  { name: "people", label: (): string => t("People"), Panel: PeoplePanel },
  { name: "history", label: (): string => t("History"), Panel: HistoryPanel },
] as const;

export function RoomDialog({ session, view, onClose }: SessionProps & Closable): VNode | null {
  // A table's settings are its tournament's.
  const tabs = TABS.slice(view.room?.table ? 1 : 0);
  const [shown, setShown] = useState(tabs[0]?.name);
  const id = useId();
  const { room, guest } = view;
  if (!room) return null;

  const moveFrom = (index: number, event: KeyboardEvent): void => {
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const next = target === undefined ? undefined : tabs.at(target);
    if (!next) return;
    event.preventDefault();
    setShown(next.name);
    document.getElementById(id + next.name)?.focus();
  };

  return (
    <Dialog title={t("Room {code}", { code: room.code })} class="room-dialog" onClose={onClose}>
      <div class="club-tabs" role="tablist">
        {tabs.map(({ name, label }, index) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === shown}
            tabIndex={name === shown ? 0 : -1}
            autofocus={index === 0}
            onClick={() => setShown(name)}
            onKeyDown={(event) => moveFrom(index, event)}
          >
            {label()}
          </button>
        ))}
      </div>
      {/* The settings stay mounted, so that a look at another tab loses no unsaved change. */}
      {tabs
        .filter(({ name }) => name === shown || name === "settings")
        .map(({ name, Panel }) => (
          <div
            key={name}
            class="club-panel"
            role="tabpanel"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus
            tabIndex={0}
            aria-labelledby={id + name}
            hidden={name !== shown}
          >
            <Panel session={session} room={room} me={guest?.id} onClose={onClose} />
          </div>
        ))}
    </Dialog>
  );
}
