import { entryOf, type Organiser } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolated } from "../../../../game/room/wording";
import { Confirm } from "../../../../ui/confirm";
import { Problem } from "../../../../ui/problem";
import { t } from "../../../../ui/words";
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
      <h3>{t("Organisers")}</h3>
      <ul class="desk-list" aria-label={t("Organisers")}>
        {organisers.map((organiser) => (
          <li key={organiser.id} class="desk-person">
            <p>
              <bdi translate={false}>{nameOf(organiser)}</bdi>{" "}
              {isMe(organiser) && <span class="muted">{t("(you)")}</span>}
            </p>
            {organisers.length > 1 && (
              <button
                type="button"
                class="button small"
                aria-label={isMe(organiser) ? undefined : t("Dismiss {name}", { name: nameOf(organiser) })}
                onClick={() => setLeaving(organiser)}
              >
                {isMe(organiser) ? t("Step down") : t("remove an organiser|Dismiss")}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      <p class="muted">{t("To add one, name an entrant in their menu, or give someone the private link.")}</p>
      {leaving && (
        <Confirm
          title={isMe(leaving) ? t("Step down?") : t("Dismiss {name}?", { name: isolated(nameOf(leaving)) })}
          loss={
            isMe(leaving)
              ? t(
                  "The private link is replaced, so the old one stops working. Only another organiser can give you the role again.",
                )
              : t("The private link is replaced, so the old one stops working. Save the new one.")
          }
          verb={isMe(leaving) ? t("Step down") : t("remove an organiser|Dismiss")}
          onConfirm={() => send({ type: "dismiss", guest: leaving.id })}
          onClose={() => setLeaving(null)}
        />
      )}
    </>
  );
}
