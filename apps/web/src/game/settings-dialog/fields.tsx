import type { VNode } from "preact";
import { useId } from "preact/hooks";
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

const ms = (value: number): string => `${value} ms`;

export function HandlingFields(form: Form<keyof Controls>): VNode {
  return (
    <>
      <h3 class="caption">Handling</h3>
      <Slider {...form} name="dasMs" label="DAS" hint="wait before repeating" print={ms} />
      <Slider
        {...form}
        name="arrMs"
        label="ARR"
        hint="time between repeats"
        print={(value) => (value ? ms(value) : "Slide")}
      />
      <Slider {...form} name="dasCutMs" label="DAS cut" hint="pause after a turn or drop" print={ms} />
      <Slider
        {...form}
        name="softDrop"
        label="Soft drop speed"
        print={(value) => (value === INSTANT_SOFT_DROP ? "Instant" : `${value}×`)}
      />
      <Switch {...form} name="touchButtons" label="On-screen buttons" />
    </>
  );
}
