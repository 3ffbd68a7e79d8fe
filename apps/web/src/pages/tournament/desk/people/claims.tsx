import type { TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../../../ui/confirm";
import { Problem } from "../../../../ui/problem";
import { rich, t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { nameIn, tailOf } from "../parts/names";
import { useRequest } from "../parts/use-request";

function questionOf(isGranted: boolean, name: string, code: string): Record<"title" | "loss" | "verb", string> {
  return isGranted
    ? {
        title: t("Does their screen show {code}?", { code }),
        loss: t("That device plays as {name}. The old one no longer can.", { name }),
        verb: t("Hand over"),
      }
    : {
        title: t("Refuse {code}?", { code }),
        loss: t("That device will not play as {name}. It can ask again.", { name }),
        verb: t("Refuse"),
      };
}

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
            {rich("A new device asks for the entry of {name}. Its screen shows {code}", {
              name: nameIn(tournament, claim.entrant),
              code: <code translate={false}>{tailOf(claim.guest)}</code>,
            })}
          </p>
          <button type="button" class="button small" onClick={() => setAnswer({ ...claim, granted: true })}>
            {t("Hand over")}
          </button>
          <button type="button" class="button small" onClick={() => setAnswer({ ...claim, granted: false })}>
            {t("Refuse")}
          </button>
        </div>
      ))}
      <Problem text={problem} />
      {answer && stands && (
        <Confirm
          {...questionOf(answer.granted, nameIn(tournament, answer.entrant), tailOf(answer.guest))}
          onConfirm={() => send({ type: "answerClaim", guest: answer.guest, granted: answer.granted })}
          onClose={() => setAnswer(null)}
        />
      )}
    </div>
  );
}
