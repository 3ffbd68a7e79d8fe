import { createContext, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { Confirm } from "../../ui/confirm";
import { type Closable, Dialog } from "../../ui/dialog";
import { useStore } from "../../ui/use-store";
import { t } from "../../ui/words";
import { DEFAULT_SETTINGS } from "../settings/settings";
import { changeSettings, settingsStore } from "../settings/store";
import { playCue } from "../sound/sound";
import { HandlingFields, Slider, Switch } from "./fields";
import { KeyBindings } from "./key-bindings";
import { LanguageMenu } from "./language-menu";

/** True on a page whose players each have controls of their own, which leaves this dialog sight and sound. */
export const ControlsElsewhere = createContext(false);

function ResetButton(): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setAsking(true)}>
        {t("Reset all settings")}
      </button>
      {asking && (
        <Confirm
          title={t("Reset all settings?")}
          loss={t("Your handling, keys, sight and sound go back to the defaults.")}
          verb={t("Reset")}
          onConfirm={() => changeSettings(DEFAULT_SETTINGS)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

const perCent = (value: number): string => t("{percent}%", { percent: value });

export function SettingsDialog({ onClose }: Closable): VNode {
  const areControlsElsewhere = useContext(ControlsElsewhere);
  const form = { values: useStore(settingsStore, (settings) => settings), onChange: changeSettings };
  return (
    <Dialog title={t("Settings")} class={areControlsElsewhere ? undefined : "settings"} onClose={onClose}>
      <div class="settings-columns">
        <section>
          <LanguageMenu />
          {!areControlsElsewhere && <HandlingFields {...form} />}
          <h3 class="caption">{t("Sight and sound")}</h3>
          <Slider {...form} name="volume" label={t("Volume")} print={perCent} onSettled={() => playCue("clear")} />
          <Slider {...form} name="shadowOpacity" label={t("Shadow opacity")} print={perCent} />
          {!areControlsElsewhere && <Switch {...form} name="sideBySide" label={t("Boards side by side")} />}
          <Switch {...form} name="patterns" label={t("Patterns on pieces")} />
          <Switch {...form} name="reducedMotion" label={t("Reduce motion")} />
        </section>
        {!areControlsElsewhere && (
          <section>
            <h3 class="caption">{t("Keys and gamepad")}</h3>
            <KeyBindings keys={form.values.keys} onChange={(keys) => changeSettings({ keys })} />
            <ResetButton />
          </section>
        )}
      </div>
    </Dialog>
  );
}
