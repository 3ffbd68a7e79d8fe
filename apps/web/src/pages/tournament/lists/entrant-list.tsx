import { isIn } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { EntrantName } from "../../../game/tournament/names";
import { t } from "../../../ui/words";
import { LongList } from "./long-list";
import type { ListProps } from "./props";

export function EntrantList({ live: { tournament }, you }: ListProps): VNode {
  const entered = tournament.entrants.filter(({ out }) => !out);
  if (entered.length === 0) return <p class="muted">{t("Nobody has entered yet.")}</p>;
  return (
    <>
      <p class="muted">
        {t("{entered} entered, {checkedIn} checked in", {
          entered: entered.length,
          checkedIn: entered.filter(isIn).length,
        })}
      </p>
      <LongList items={entered} textOf={({ name }) => name} isOwn={({ id }) => id === you}>
        {(shown) => (
          <ul class="entrant-list">
            {shown.map(({ id, isCheckedIn }) => (
              <li key={id} aria-current={id === you || undefined}>
                <EntrantName tournament={tournament} id={id} />
                <small class={isCheckedIn ? "checked-in" : undefined}>
                  {isCheckedIn ? t("Checked in") : t("Not checked in")}
                </small>
              </li>
            ))}
          </ul>
        )}
      </LongList>
    </>
  );
}
