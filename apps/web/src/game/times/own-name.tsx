import type { Guest, PlayerRecord } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../../ui/problem";
import { useFocus } from "../../ui/use-focus";
import { useTask } from "../../ui/use-task";
import { rich, t } from "../../ui/words";
import { useOwnPlayer } from "../players/use-own-player";
import { callApi } from "../site/api";
import { useUrls } from "../site/site";

function NameForm({ name, onSaved }: { readonly name: string; readonly onSaved: (name: string) => void }): VNode {
  const url = useUrls().api("me");
  const field = useFocus<HTMLInputElement>();
  const { isBusy, problem, run } = useTask();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(async () => onSaved((await callApi<Guest>(url, { name: field.current?.value })).name));
  };
  return (
    <form class="own-name" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        aria-label={t("Your name")}
        placeholder={name}
        autocomplete="nickname"
        spellcheck={false}
      />
      <button type="submit" class="button" aria-busy={isBusy}>
        {t("Save")}
      </button>
      <Problem text={problem} />
    </form>
  );
}

/** For a page that someone may reach by a link, with a name that they never chose. Render the result where it belongs. */
export function useOwnName(viewer: PlayerRecord, onRenamed: () => void): VNode {
  const player = useOwnPlayer(viewer);
  const [chosen, setChosen] = useState<string>();
  const [isEditing, setEditing] = useState(false);
  const name = chosen ?? player?.name ?? "";
  const saved = (next: string): void => {
    setChosen(next);
    setEditing(false);
    onRenamed();
  };
  if (isEditing) return <NameForm name={name} onSaved={saved} />;
  return (
    <p class="own-name muted">
      <span>{rich("You play as {name}", { name: <bdi>{name}</bdi> })}</span>
      <button type="button" class="button quiet small" onClick={() => setEditing(true)}>
        {t("Change name")}
      </button>
    </p>
  );
}
