import type { TournamentState } from "@shadowdrop/tournament";
import type { VNode } from "preact";
import { useUrls } from "../../game/site/site";

const EXPORTS = ["Pairings", "Results", "Standings"];
const FILE_TYPES = ["CSV", "JSON"];

/** The hall's screen and the exports. */
export function EventLinks({ tournament: { code, stages } }: { readonly tournament: TournamentState }): VNode {
  const urls = useUrls();
  return (
    <nav class="event-links" aria-label="More of this tournament">
      <a href={urls.hall(code)} target="_blank" rel="noopener">
        The hall's screen
      </a>
      {stages.length > 0 &&
        EXPORTS.map((list) => (
          <p key={list}>
            {list}:
            {FILE_TYPES.map((type) => (
              <a
                key={type}
                href={urls.api(`tournaments/${code}/export/${`${list}.${type}`.toLowerCase()}`)}
                download
                aria-label={`${list} as ${type}`}
              >
                {type}
              </a>
            ))}
          </p>
        ))}
    </nav>
  );
}
