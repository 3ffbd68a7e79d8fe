import type { VNode } from "preact";
import { useId } from "preact/hooks";

export type Option<Value> = readonly [value: Value, label: string, meaning: string];

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** An option that cannot be picked now, and why not. */
  readonly barred?: readonly [value: Value, reason: string];
}

/** Radio buttons drawn as cards, so that what each one means can be read before it is picked. */
export function Choice<Value>({ legend, options, value, onChange, barred }: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="club-choice">
      <legend class="caption">{legend}</legend>
      {options.map(([option, label, meaning]) => (
        <label key={label}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            disabled={option === barred?.[0]}
            aria-describedby={barred && `${group}-barred`}
            onChange={() => onChange(option)}
          />
          <b>{label}</b>
          <span>{meaning}</span>
        </label>
      ))}
      {barred && (
        <p id={`${group}-barred`} class="club-note">
          {barred[1]}
        </p>
      )}
    </fieldset>
  );
}
