import type { TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useUrls } from "../../game/site/site";
import { t } from "../../ui/words";

const FILE_TYPES = ["CSV", "JSON"];

/** The hall's screen and the exports. */
export function EventLinks({ tournament: { code, stages } }: { readonly tournament: TournamentState }): VNode {
  const urls = useUrls();
  const lists = { pairings: t("Pairings"), results: t("Results"), standings: t("Standings") };
  return (
    <nav class="event-links" aria-label={t("More of this tournament")}>
      <a href={urls.hall(code)} target="_blank" rel="noopener">
        {t("The hall's screen")}
      </a>
      {stages.length > 0 &&
        Object.entries(lists).map(([list, title]) => (
          <p key={list}>
            {" "}
            {title}:
            {FILE_TYPES.map((type) => (
              <a
                key={type}
                href={urls.api(`tournaments/${code}/export/${list}.${type.toLowerCase()}`)}
                download
                aria-label={t("{listTitle} as {fileType}", { listTitle: title, fileType: type })}
              >
                {type}
              </a>
            ))}
          </p>
        ))}
    </nav>
  );
}
