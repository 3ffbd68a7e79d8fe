import { entryOf, type Organiser } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolated } from "../../../../game/room/wording";
import { Confirm } from "../../../../ui/confirm";
import { Problem } from "../../../../ui/problem";
import type { DeskProps } from "../parts/desk-props";
import { useRequest } from "../parts/use-request";
import { PrivateLink } from "./private-link";

export function OrganisersPanel({ live }: DeskProps): VNode {
  const { tournament, view } = live;
  const { organisers } = tournament;
  const { send, problem } = useRequest(live);
  const [leaving, setLeaving] = useState<Organiser | null>(null);
  const isMe = ({ id }: Organiser): boolean => id === view.guest?.id;
  const nameOf = (organiser: Organiser): string => (entryOf(tournament, organiser.id) ?? organiser).name;
  return (
    <>
      <PrivateLink live={live} />
      <h3>Organisers</h3>
      <ul class="desk-list" aria-label="Organisers">
        {organisers.map((organiser) => (
          <li key={organiser.id} class="desk-person">
            <p>
              <bdi translate={false}>{nameOf(organiser)}</bdi> {isMe(organiser) && <span class="muted">(you)</span>}
            </p>
            {organisers.length > 1 && (
              <button
                type="button"
                class="button small"
                aria-label={isMe(organiser) ? undefined : `Dismiss ${nameOf(organiser)}`}
                onClick={() => setLeaving(organiser)}
              >
                {isMe(organiser) ? "Step down" : "Dismiss"}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      <p class="muted">To add one, name an entrant in their menu, or give someone the private link.</p>
      {leaving && (
        <Confirm
          title={isMe(leaving) ? "Step down?" : `Dismiss ${isolated(nameOf(leaving))}?`}
          loss={`The private link is replaced, so the old one stops working. ${isMe(leaving) ? "Only another organiser can give you the role again." : "Save the new one."}`}
          verb={isMe(leaving) ? "Step down" : "Dismiss"}
          onConfirm={() => send({ type: "dismiss", guest: leaving.id })}
          onClose={() => setLeaving(null)}
        />
      )}
    </>
  );
}
