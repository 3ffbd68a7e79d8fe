import { type DurationError, parseDuration } from "@shadowdrop/clock";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Dialog } from "../ui/dialog";

type Field = DurationError["field"];

interface ClockPromptProps {
  /** Resolves to the cause of a refusal, or null. */
  readonly onSet: (ms: number) => Promise<string | null>;
  readonly onClose: () => void;
}

export function ClockPrompt({ onSet, onClose }: ClockPromptProps): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [problem, setProblem] = useState<{ readonly message: string; readonly field?: Field } | null>(null);
  const problemId = useId();
  const inputOf = (field: Field): HTMLInputElement => form.current?.elements.namedItem(field) as HTMLInputElement;

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const parsed = parseDuration(inputOf("minutes").value, inputOf("seconds").value);
    if (!parsed.ok) {
      setProblem(parsed.error);
      inputOf(parsed.error.field).focus();
      return;
    }
    const message = await onSet(parsed.ms);
    if (message === null) onClose();
    else setProblem({ message });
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
    <Dialog title="Table clock" class="clock-prompt" onClose={onClose}>
      <form ref={form} onSubmit={submit}>
        {field("minutes", "Minutes")}
        {field("seconds", "Seconds")}
        <p id={problemId} class="problem" role="alert" hidden={!problem}>
          {problem?.message}
        </p>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button type="submit" class="button primary">
          OK
        </button>
      </form>
    </Dialog>
  );
}
