import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../ui/words";
import { type Controls, INSTANT_SOFT_DROP, RANGES, type Settings } from "../settings/settings";

/** The settings that a field shows one of, and the way to change them. */
interface Form<Name extends keyof Settings> {
  readonly values: Pick<Settings, Name>;
  readonly onChange: (change: Partial<Settings>) => void;
}

interface SliderProps<Name extends keyof typeof RANGES> extends Form<NoInfer<Name>> {
  readonly name: Name;
  readonly label: string;
  readonly hint?: string;
  readonly print: (value: number) => string;
  readonly onSettled?: () => void;
}

export function Slider<Name extends keyof typeof RANGES>(props: SliderProps<Name>): VNode {
  const { name, label, hint, print, onChange, onSettled } = props;
  const value = props.values[name];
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
        onInput={(event) => onChange({ [name]: event.currentTarget.valueAsNumber })}
        onChange={onSettled}
      />
    </div>
  );
}

type Flag = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

interface SwitchProps<Name extends Flag> extends Form<NoInfer<Name>> {
  readonly name: Name;
  readonly label: string;
}

export function Switch<Name extends Flag>({ name, label, values, onChange }: SwitchProps<Name>): VNode {
  const checked = values[name];
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={checked} onChange={() => onChange({ [name]: !checked })} />
    </label>
  );
}

const ms = (value: number): string => t("{ms} ms", { ms: value });

export function HandlingFields(form: Form<keyof Controls>): VNode {
  return (
    <>
      <h3 class="caption">{t("Handling")}</h3>
      <Slider {...form} name="dasMs" label="DAS" hint={t("wait before repeating")} print={ms} />
      <Slider
        {...form}
        name="arrMs"
        label="ARR"
        hint={t("time between repeats")}
        print={(value) => (value ? ms(value) : t("straight to the wall|Slide"))}
      />
      <Slider {...form} name="dasCutMs" label={t("DAS cut")} hint={t("pause after a turn or drop")} print={ms} />
      <Slider
        {...form}
        name="softDrop"
        label={t("Soft drop speed")}
        print={(value) => (value === INSTANT_SOFT_DROP ? t("Instant") : `${value}×`)}
      />
      <Switch {...form} name="touchButtons" label={t("On-screen buttons")} />
    </>
  );
}
