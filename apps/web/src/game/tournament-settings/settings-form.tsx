import type { TournamentSettings, TournamentState } from "@shadowdrop/tournament";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";
import { type FieldName, type FieldProblem, type Fields, fieldsOf, lockOn, settingsOf, usualName } from "./fields";
import { fixedOptions, type Option, stageOptions } from "./options";

interface SettingsFormProps {
  readonly settings: TournamentSettings;
  /** The one that has these settings. Without it they are a new one's, and most are folded away. */
  readonly tournament?: TournamentState;
  /** Resolves to whether `settings` now has them. */
  readonly onSubmit: (settings: TournamentSettings) => Promise<boolean>;
  /** The submit button. */
  readonly children: ComponentChildren;
}

export function SettingsForm({ settings, tournament, onSubmit, children }: SettingsFormProps): VNode {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<Partial<Fields>>({});
  const [problem, setProblem] = useState<FieldProblem | null>(null);
  const lockOf = (name: FieldName): string | null => (tournament ? lockOn(tournament, name) : null);
  const unlocked = Object.entries(typed).filter(([name]) => !lockOf(name as FieldName));
  const fields: Fields = { ...fieldsOf(settings), ...Object.fromEntries(unlocked) };

  useLayoutEffect(() => {
    // Whatever was typed before the script arrived.
    const early = [...new FormData(form.current as HTMLFormElement)];
    setTyped(Object.fromEntries(early.filter(([name, text]) => text !== fields[name as FieldName])));
  }, []);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const read = settingsOf(fields);
    setProblem("field" in read ? read : null);
    if ("field" in read) {
      const input = document.getElementById(id + read.field);
      input?.closest("details")?.setAttribute("open", "");
      input?.focus();
    } else if (await onSubmit(read)) setTyped((now) => (now === typed ? {} : now));
  };

  const field = (name: FieldName, label: string, note: string | undefined, control: VNode): VNode => (
    <div key={name} class={`field setting-${name}`}>
      <label for={id + name}>{label}</label>
      {control}
      <div id={`${id}${name}-note`} class="setting-note">
        {problem?.field === name ? <Problem text={problem.message} /> : (lockOf(name) ?? note)}
      </div>
    </div>
  );
  const bound = (name: FieldName): object => {
    const take = ({ currentTarget }: Event): void => {
      const { value } = currentTarget as HTMLInputElement;
      setTyped((before) => ({ ...before, [name]: value }));
      if (problem?.field === name) setProblem(null);
    };
    return {
      id: id + name,
      name,
      value: fields[name],
      disabled: lockOf(name) !== null,
      "aria-invalid": problem?.field === name,
      "aria-describedby": `${id}${name}-note`,
      onInput: take,
      onChange: take,
    };
  };
  const text = (name: FieldName, label: string, note?: string, placeholder?: string): VNode => {
    const inputMode = name === "name" ? "text" : "decimal";
    const input = <input {...bound(name)} inputMode={inputMode} placeholder={placeholder} autocomplete="off" />;
    return field(name, label, note, input);
  };
  const choice = (name: FieldName, label: string, options: readonly Option[]): VNode =>
    field(
      name,
      label,
      options.find(([value]) => value === fields[name])?.[2],
      <select {...bound(name)}>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>,
    );

  const fixed = fixedOptions();
  const isSwiss = fields.format === "swiss";
  const rest = (
    <div class="settings-fields">
      {isSwiss && choice("stages", t("Swiss stages"), stageOptions(tournament))}
      {isSwiss && choice("cut", t("who goes on to the knockout|Cut"), fixed.cut)}
      {text("graceMs", t("Grace time"), t("Minutes to reach the table, or forfeit."))}
      {text(
        "breakMs",
        t("pause between stages|Break"),
        t("Minutes, after which a stage pairs and starts by itself."),
        t("Wait for me"),
      )}
      {choice("seeding", t("Seeding"), fixed.seeding)}
      {choice("rated", t("Ratings"), fixed.rated)}
      {choice("attack", t("Attacks"), fixed.attack)}
      {choice("arrival", t("of sent rows|Arrival"), fixed.arrival)}
      {choice("overflow", t("Overflow"), fixed.overflow)}
    </div>
  );
  return (
    // With that method, Enter before the script has arrived does nothing.
    <form ref={form} class="tournament-settings" method="dialog" onSubmit={submit}>
      <div class="settings-fields">
        {text("name", t("Name"), undefined, usualName())}
        {choice("format", t("Format"), fixed.format)}
        {text("firstTo", t("First to"), t("Rounds that win a match."))}
        {text("stageMs", t("Stage time"), t("Minutes. Empty for no clock."), t("None"))}
      </div>
      {tournament ? (
        rest
      ) : (
        <details>
          <summary>{t("More settings")}</summary>
          {rest}
        </details>
      )}
      <div class="settings-footer">{children}</div>
    </form>
  );
}
