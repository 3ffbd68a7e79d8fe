import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Confirm } from "../../ui/confirm";
import { type Closable, Dialog } from "../../ui/dialog";
import { DEFAULT_SETTINGS, INSTANT_SOFT_DROP, RANGES, type Settings } from "../settings/settings";
import { changeSettings, useSetting } from "../settings/store";
import { playCue } from "../sound/sound";
import { KeyBindings } from "./key-bindings";
import { LanguageMenu } from "./language-menu";

interface SliderProps {
  readonly name: keyof typeof RANGES;
  readonly label: string;
  readonly hint?: string;
  readonly print: (value: number) => string;
  readonly onSettled?: () => void;
}

function Slider({ name, label, hint, print, onSettled }: SliderProps): VNode {
  const value = useSetting(name);
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <span id={`${id}-hint`} class="muted">
        {hint}
      </span>
      <b aria-hidden="true">{print(value)}</b>
      <input
        id={id}
        type="range"
        min={RANGES[name][0]}
        max={RANGES[name][1]}
        value={value}
        aria-valuetext={print(value)}
        aria-describedby={`${id}-hint`}
        onInput={(event) => changeSettings({ [name]: event.currentTarget.valueAsNumber })}
        onChange={onSettled}
      />
    </div>
  );
}

type Flag = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

function Switch({ name, label }: { readonly name: Flag; readonly label: string }): VNode {
  const checked = useSetting(name);
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={checked} onChange={() => changeSettings({ [name]: !checked })} />
    </label>
  );
}

function ResetButton(): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setAsking(true)}>
        Reset all settings
      </button>
      {asking && (
        <Confirm
          title="Reset all settings?"
          loss="Your handling, keys, sight and sound go back to the defaults."
          verb="Reset"
          onConfirm={() => changeSettings(DEFAULT_SETTINGS)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

const ms = (value: number): string => `${value} ms`;
const perCent = (value: number): string => `${value}%`;

export function SettingsDialog({ onClose }: Closable): VNode {
  return (
    <Dialog title="Settings" class="settings" onClose={onClose}>
      <div class="settings-columns">
        <section>
          <LanguageMenu />
          <h3 class="caption">Handling</h3>
          <Slider name="dasMs" label="DAS" hint="wait before repeating" print={ms} />
          <Slider
            name="arrMs"
            label="ARR"
            hint="time between repeats"
            print={(value) => (value ? ms(value) : "Slide")}
          />
          <Slider name="dasCutMs" label="DAS cut" hint="pause after a turn or drop" print={ms} />
          <Slider
            name="softDrop"
            label="Soft drop speed"
            print={(value) => (value === INSTANT_SOFT_DROP ? "Instant" : `${value}×`)}
          />
          <Switch name="touchButtons" label="On-screen buttons" />
          <h3 class="caption">Sight and sound</h3>
          <Slider name="volume" label="Volume" print={perCent} onSettled={() => playCue("clear")} />
          <Slider name="shadowOpacity" label="Shadow opacity" print={perCent} />
          <Switch name="sideBySide" label="Boards side by side" />
          <Switch name="patterns" label="Patterns on pieces" />
          <Switch name="reducedMotion" label="Reduce motion" />
        </section>
        <section>
          <h3 class="caption">Keys and gamepad</h3>
          <KeyBindings />
          <ResetButton />
        </section>
      </div>
    </Dialog>
  );
}
