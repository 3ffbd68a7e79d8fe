import type { VNode } from "preact";
import { useId } from "preact/hooks";

export type Option<Value> = readonly [value: Value, label: string, meaning: string];

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons drawn as cards, so that what each one means can be read before it is picked. */
export function Choice<Value>({ legend, options, value, onChange }: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="club-choice">
      <legend class="caption">{legend}</legend>
      {options.map(([option, label, meaning]) => (
        <label key={label}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          <b>{label}</b>
          <span>{meaning}</span>
        </label>
      ))}
    </fieldset>
  );
}
