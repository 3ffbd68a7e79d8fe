import { standingsOf, type TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../ui/words";
import { EntrantName } from "./names";
import { ordinal } from "./wording";

const PLACES = [1, 2, 3];
/** A tournament that was ended early can leave half its field level. */
const NAMES_ON_A_STEP = 3;

/** The first three places. Those who share a place share its step. Its size follows the font's. */
export function Podium({ tournament }: { readonly tournament: TournamentState }): VNode | null {
  const rows = useMemo(() => standingsOf(tournament), [tournament]);
  if (tournament.stages.length === 0) return null;
  return (
    <ol class="podium" aria-label={t("Podium")}>
      {PLACES.map((place) => {
        const holders = rows.filter(({ rank }) => rank === place);
        return (
          holders.length > 0 && (
            <li key={place} data-place={place}>
              <b class="podium-step">{ordinal(place)}</b>
              <div class="podium-names">
                {holders.slice(0, NAMES_ON_A_STEP).map(({ player }) => (
                  <EntrantName key={player} tournament={tournament} id={player} />
                ))}
                {holders.length > NAMES_ON_A_STEP && (
                  <small>{t("and {count} more", { count: holders.length - NAMES_ON_A_STEP })}</small>
                )}
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}
