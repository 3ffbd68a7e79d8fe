import type { VNode } from "preact";
import { Problem } from "../../../../ui/problem";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";
import { namesIn } from "../parts/names";
import { useRequest } from "../parts/use-request";

export function KeptApart({ live }: DeskProps): VNode | null {
  const { tournament } = live;
  const { send, problem } = useRequest(live);
  const apart = tournament.secrets?.apart ?? [];
  if (apart.length === 0) return null;
  return (
    <>
      <h3>{t("Kept apart")}</h3>
      <ul class="desk-list" aria-label={t("Kept apart")}>
        {apart.map((players) => (
          <li key={players.join()} class="desk-person">
            <p>{namesIn(tournament, players)}</p>
            <button
              type="button"
              class="button small"
              aria-label={t("Let them meet: {names}", { names: namesIn(tournament, players) })}
              onClick={() => send({ type: "keepApart", players, apart: false })}
            >
              {t("Let them meet")}
            </button>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
    </>
  );
}
