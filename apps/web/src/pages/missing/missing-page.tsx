import type { VNode } from "preact";
import { Fault } from "../../game/shell/fault";
import { useUrls } from "../../game/site/site";
import { t } from "../../ui/words";

type Missing = "room" | "tournament" | "replay" | "page";

const missing = (): Record<Missing, readonly [title: string, detail: string]> => ({
  room: [
    t("No such room"),
    t("The code may be mistyped, or the room has closed. You can start a new one in a moment."),
  ],
  tournament: [t("No such tournament"), t("The code may be mistyped. Ask the organiser for the link.")],
  replay: [t("No such replay"), t("The link may be cut short, or this server no longer keeps that round.")],
  page: [t("No such page"), t("Nothing lives at this address.")],
});

export interface MissingData {
  readonly what: Missing;
}

export function MissingPage({ page }: { readonly page: MissingData }): VNode {
  const urls = useUrls();
  const [title, detail] = missing()[page.what];
  return (
    <Fault sign="404" title={title} detail={detail}>
      <a class="button primary" href={urls.home}>
        {t("Back to the start")}
      </a>
      <a class="button" href={urls.solo}>
        {t("Play solo")}
      </a>
    </Fault>
  );
}
