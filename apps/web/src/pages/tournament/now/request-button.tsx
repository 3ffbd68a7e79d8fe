import { isOrganiser, type TournamentRequest } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LiveTournament } from "../../../game/tournament/use-tournament";
import { Confirm } from "../../../ui/confirm";
import { Problem } from "../../../ui/problem";
import { useTask } from "../../../ui/use-task";

/** For a `Task`: rejects with why a request was not granted. */
export async function granted({ ask }: LiveTournament, request: TournamentRequest): Promise<void> {
  const failure = await ask(request);
  if (failure) throw new Error(failure.message);
}

/** The class of the button that matters most to a guest. An organiser's is on their desk. */
export function mainButton({ tournament, view }: LiveTournament): string {
  return isOrganiser(tournament, view.guest?.id) ? "button" : "button primary";
}

interface RequestButtonProps {
  readonly live: LiveTournament;
  readonly request: TournamentRequest;
  readonly label: string;
  readonly class: string;
  /** Asked first, if there is one. */
  readonly question?: { readonly title: string; readonly loss: string; readonly keep: string };
}

/** A button that asks something of the tournament, and says why if that is refused. */
export function RequestButton({ live, request, label, question, class: className }: RequestButtonProps): VNode {
  const { isBusy, problem, run } = useTask();
  const [isAsking, setAsking] = useState(false);
  const send = (): void => run(() => granted(live, request));
  return (
    <>
      <button type="button" class={className} aria-busy={isBusy} onClick={question ? () => setAsking(true) : send}>
        {label}
      </button>
      <Problem text={problem} />
      {isAsking && question && <Confirm {...question} verb={label} onConfirm={send} onClose={() => setAsking(false)} />}
    </>
  );
}
