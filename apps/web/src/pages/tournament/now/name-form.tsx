import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import type { LiveTournament } from "../../../game/tournament/use-tournament";
import { Problem } from "../../../ui/problem";
import { useTask } from "../../../ui/use-task";
import { t } from "../../../ui/words";
import { granted, mainButton } from "./request-button";

interface NameFormProps {
  readonly live: LiveTournament;
  /** That of an entry to rename. Without it, the form enters the guest. */
  readonly name?: string;
  readonly onDone?: () => void;
}

export function NameForm({ live, name, onDone }: NameFormProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const problemId = useId();
  const { isBusy, problem, run } = useTask();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const request = { type: "join", name: field.current?.value.trim() || undefined, checkIn: false } as const;
    run(() =>
      granted(live, request).then(onDone, (refusal: Error) => {
        field.current?.focus();
        throw refusal;
      }),
    );
  };
  return (
    <form class="entry-form" onSubmit={submit}>
      <label class="field">
        {t("Your name")}
        <input
          ref={field}
          type="text"
          defaultValue={name}
          placeholder={name ?? live.view.guest?.name}
          autofocus={name !== undefined}
          autocomplete="nickname"
          enterkeyhint="go"
          spellcheck={false}
          aria-invalid={problem !== null}
          aria-describedby={problem ? problemId : undefined}
        />
      </label>
      {/* Before the script runs, sending the form would only load the page again, and lose the name. */}
      <button
        type="submit"
        class={name ? "button primary" : mainButton(live)}
        disabled={!live.started}
        aria-busy={isBusy}
      >
        {name ? t("Save") : t("join the tournament|Enter")}
      </button>
      <Problem id={problemId} text={problem} />
    </form>
  );
}
