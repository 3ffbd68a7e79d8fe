import type { VNode } from "preact";
import { Fault } from "../../game/shell/fault";
import { useUrls } from "../../game/site/site";

const MISSING = {
  room: ["No such room", "The code may be mistyped, or the room has closed. You can start a new one in a moment."],
  tournament: ["No such tournament", "The code may be mistyped. Ask the organiser for the link."],
  replay: ["No such replay", "The link may be cut short, or this server no longer keeps that round."],
  page: ["No such page", "Nothing lives at this address."],
} as const;

export interface NotFoundData {
  readonly what: keyof typeof MISSING;
}

export function NotFoundPage({ page }: { readonly page: NotFoundData }): VNode {
  const urls = useUrls();
  const [title, detail] = MISSING[page.what];
  return (
    <Fault sign="404" title={title} detail={detail}>
      <a class="button primary" href={urls.home}>
        Back to the start
      </a>
      <a class="button" href={urls.solo}>
        Play solo
      </a>
    </Fault>
  );
}

export function ErrorPage(): VNode {
  return (
    <Fault sign="OOPS" title="Something went wrong" detail="This page could not be shown. Reloading usually mends it.">
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
      <a class="button" href={useUrls().home}>
        Back to the start
      </a>
    </Fault>
  );
}
