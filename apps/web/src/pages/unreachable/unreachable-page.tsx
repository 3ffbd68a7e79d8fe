import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { answersAt } from "../../game/reach/reach";
import { Fault } from "../../game/shell/fault";
import { useUrls } from "../../game/site/site";
import { t } from "../../ui/words";

const RETRY_MS = 2000;

/** The service worker shows it, at the address of a page that needs the server, for as long as that is gone. */
export function UnreachablePage(): VNode {
  const urls = useUrls();
  useEffect(() => {
    const retry = async (): Promise<void> => {
      if (await answersAt(location.href)) location.reload();
      else timer = setTimeout(retry, RETRY_MS);
    };
    let timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Fault
      sign="OOPS"
      title={t("This page needs the server")}
      detail={t("The server cannot be reached. The page will open by itself as soon as it is back.")}
    >
      <a class="button primary" href={urls.solo}>
        {t("Play solo")}
      </a>
      <a class="button" href={urls.bot}>
        {t("Play a bot")}
      </a>
    </Fault>
  );
}
