import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LiveTournament } from "../../../game/tournament/use-tournament";
import { type Closable, Dialog } from "../../../ui/dialog";
import { Problem } from "../../../ui/problem";
import { useTask } from "../../../ui/use-task";
import { locale, t } from "../../../ui/words";
import { granted } from "./request-button";

interface LiveProps {
  readonly live: LiveTournament;
}

function ClaimDialog({ live, onClose }: LiveProps & Closable): VNode {
  const { isBusy, problem, run } = useTask();
  const people = live.tournament.entrants.filter(({ botLevel }) => botLevel === null);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const entrant = String(new FormData(event.target as HTMLFormElement).get("entrant"));
    run(() => granted(live, { type: "claim", entrant }).then(onClose));
  };
  return (
    <Dialog title={t("Get your entry back")} onClose={onClose}>
      <form class="column" onSubmit={submit}>
        <p class="muted">{t("The organiser can move it to this device, with your results.")}</p>
        <label class="field">
          {t("The name you entered with")}
          <select name="entrant" required autofocus>
            <option value="">{t("Choose…")}</option>
            {people
              .toSorted((a, b) => a.name.localeCompare(b.name, locale()))
              .map(({ id, name }) => (
                <option key={id} value={id} translate={false}>
                  {name}
                </option>
              ))}
          </select>
        </label>
        <Problem text={problem} />
        <button type="submit" class="button primary" aria-busy={isBusy}>
          {t("Ask the organiser")}
        </button>
      </form>
    </Dialog>
  );
}

/** Lets a guest ask for an entry that is theirs on another device. Nothing while no person has entered. */
export function ClaimButton({
  live,
  label = t("I entered on another device"),
}: LiveProps & { readonly label?: string }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (live.tournament.entrants.every(({ botLevel }) => botLevel !== null)) return null;
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && <ClaimDialog live={live} onClose={() => setOpen(false)} />}
    </>
  );
}
