import type { VNode } from "preact";
import { Fault } from "../../game/shell/fault";
import { useUrls } from "../../game/site/site";
import { t } from "../../ui/words";

export function ErrorPage(): VNode {
  return (
    <Fault
      sign="OOPS"
      title={t("Something went wrong")}
      detail={t("This page could not be shown. Reloading usually mends it.")}
    >
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("Reload")}
      </button>
      <a class="button" href={useUrls().home}>
        {t("Back to the start")}
      </a>
    </Fault>
  );
}
