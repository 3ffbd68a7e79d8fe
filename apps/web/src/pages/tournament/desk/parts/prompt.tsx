import type { TournamentRequest } from "@shadowdrop/tournament";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Closable, Dialog } from "../../../../ui/dialog";
import { Problem } from "../../../../ui/problem";
import type { DeskProps } from "./desk-props";
import { useRequest } from "./use-request";

interface PromptProps extends DeskProps, Closable {
  readonly title: string;
  readonly verb: string;
  /** The request that the named fields make, or what is wrong with them. */
  readonly read: (typed: (name: string) => string) => TournamentRequest | string;
  readonly children: ComponentChildren;
}

/** A dialog that makes one request. It stays, with what was typed, until that is granted. */
export function Prompt({ live, title, verb, read, onClose, children }: PromptProps): VNode {
  const { send, problem, isBusy } = useRequest(live);
  const [mistake, setMistake] = useState<string | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const request = read((name) => String(data.get(name) ?? ""));
    setMistake(typeof request === "string" ? request : null);
    if (typeof request !== "string") send(request, onClose);
  };
  return (
    <Dialog title={title} class="desk-dialog" onClose={onClose}>
      <form onSubmit={submit}>
        {children}
        <div class="desk-dialog-footer">
          <Problem text={mistake ?? problem} />
          <button type="submit" class="button primary" aria-busy={isBusy}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface NumberFieldProps {
  readonly name: string;
  readonly label: string;
  readonly usual: string;
}

/** The first field of a prompt. Typing replaces what it starts with. */
export function NumberField({ name, label, usual }: NumberFieldProps): VNode {
  const [first] = useState(usual);
  return (
    <label class="field">
      {label}
      <input
        name={name}
        defaultValue={first}
        inputMode="decimal"
        autocomplete="off"
        autofocus
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  );
}
