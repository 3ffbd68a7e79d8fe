import { type DurationError, parseDuration } from "@shadowdrop/clock";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { type Closable, Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";

type Field = DurationError["field"];

function problemText({ code, field }: DurationError): string {
  return code === "outOfRange"
    ? t("{field, select, minutes {Minutes} other {Seconds}} must be from 0 to 60.", { field })
    : t("{field, select, minutes {Minutes} other {Seconds}} must be a whole number from 0 to 60.", { field });
}

interface ClockPromptProps extends Closable {
  readonly onSet: (ms: number) => void;
}

export function ClockPrompt({ onSet, onClose }: ClockPromptProps): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [problem, setProblem] = useState<DurationError | null>(null);
  const problemId = useId();
  const inputOf = (field: Field): HTMLInputElement => form.current?.elements.namedItem(field) as HTMLInputElement;

  const submit = (event: Event): void => {
    event.preventDefault();
    const parsed = parseDuration(inputOf("minutes").value, inputOf("seconds").value);
    if (!parsed.ok) {
      setProblem(parsed.error);
      inputOf(parsed.error.field).focus();
      return;
    }
    // Waiting for the relay would keep the keys from the game for as long as the network is slow.
    onSet(parsed.ms);
    onClose();
  };
  const field = (name: Field, label: string): VNode => (
    <label class="field">
      {label}
      <input
        name={name}
        inputMode="numeric"
        autocomplete="off"
        placeholder="0"
        autofocus={name === "minutes"}
        aria-invalid={problem?.field === name}
        aria-describedby={problemId}
      />
    </label>
  );
  return (
    <Dialog title={t("Table clock")} class="clock-prompt" onClose={onClose}>
      <form ref={form} onSubmit={submit}>
        {field("minutes", t("Minutes"))}
        {field("seconds", t("Seconds"))}
        <Problem id={problemId} text={problem && problemText(problem)} />
        <button type="button" class="button" onClick={onClose}>
          {t("Cancel")}
        </button>
        <button type="submit" class="button primary">
          {t("OK")}
        </button>
      </form>
    </Dialog>
  );
}
