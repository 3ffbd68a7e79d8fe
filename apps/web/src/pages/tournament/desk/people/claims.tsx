import type { TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../../../ui/confirm";
import { Problem } from "../../../../ui/problem";
import type { DeskProps } from "../parts/desk-props";
import { nameIn, tailOf } from "../parts/names";
import { useRequest } from "../parts/use-request";

/** Guests on a new phone who ask for their entry. They come unbidden, so either answer asks first. */
export function Claims({ live }: DeskProps): VNode {
  const { tournament } = live;
  const { send, problem } = useRequest(live);
  const [answer, setAnswer] = useState<(TournamentState["claims"][number] & { readonly granted: boolean }) | null>(
    null,
  );
  // A guest who has since asked for another entry must not be given that one.
  const stands = tournament.claims.some(({ guest, entrant }) => guest === answer?.guest && entrant === answer.entrant);
  return (
    <div class="desk-claims" aria-live="polite">
      {tournament.claims.map((claim) => (
        <div key={claim.guest} class="desk-person">
          <p>
            A new device asks for the entry of {nameIn(tournament, claim.entrant)}. Its screen shows{" "}
            <code translate={false}>{tailOf(claim.guest)}</code>
          </p>
          <button type="button" class="button small" onClick={() => setAnswer({ ...claim, granted: true })}>
            Hand over
          </button>
          <button type="button" class="button small" onClick={() => setAnswer({ ...claim, granted: false })}>
            Refuse
          </button>
        </div>
      ))}
      <Problem text={problem} />
      {answer && stands && (
        <Confirm
          title={answer.granted ? `Does their screen show ${tailOf(answer.guest)}?` : `Refuse ${tailOf(answer.guest)}?`}
          loss={`That device ${answer.granted ? "plays" : "will not play"} as ${nameIn(tournament, answer.entrant)}. ${answer.granted ? "The old one no longer can." : "It can ask again."}`}
          verb={answer.granted ? "Hand over" : "Refuse"}
          onConfirm={() => send({ type: "answerClaim", guest: answer.guest, granted: answer.granted })}
          onClose={() => setAnswer(null)}
        />
      )}
    </div>
  );
}
