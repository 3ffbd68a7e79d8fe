import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { t } from "../../ui/words";
import { changeSettings, useSetting } from "../settings/store";

const SettingsDialog = lazy(async () => (await import("./settings-dialog")).SettingsDialog);

const SPEAKER = "M3 9v6h4l5 4V5L7 9z";

export function SettingsButtons(): VNode {
  const [open, setOpen] = useState(false);
  const muted = useSetting("muted");
  return (
    <>
      <IconButton
        label={t("sound|Mute")}
        pressed={muted}
        path={SPEAKER + (muted ? "M16 9.5l5 5M21 9.5l-5 5" : "M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12")}
        onClick={() => changeSettings({ muted: !muted })}
      />
      <IconButton
        label={t("Settings")}
        path="M4 7h9M17 7h3M4 17h3M11 17h9M13 4h4v6h-4zM7 14h4v6H7z"
        onClick={() => setOpen(true)}
      />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
