import { liveRound } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { changeSettings, useSetting } from "../../../game/settings/store";
import { useUrls } from "../../../game/site/site";
import { goTo } from "../../../game/site/tab-guest";
import { t } from "../../../ui/words";
import { useRoom } from "../access/room-context";

function tool(label: string, onClick: () => unknown): VNode {
  return (
    <button key={label} type="button" class="button small" onClick={onClick}>
      {label}
    </button>
  );
}

/** The things that a guest does rarely. */
export function Tools({ onRename }: { readonly onRename: () => void }): VNode {
  const { session, room, view, ask } = useRoom();
  const urls = useUrls();
  const sideBySide = useSetting("sideBySide");
  const { seat, phase } = view;
  const round = liveRound(room);
  const inPlay = round && phase === "playing" && seat !== null;
  const mayResign = inPlay && round.play.boards[seat].toppedOutAt === null;
  const isEntrant = room.table && seat !== null;
  const goHome = (): void => goTo(urls.home);
  // Only once the relay has answered, since offline there is no home page to go to.
  useLayoutEffect(
    () => session.onRequest(({ is, request }) => is === "done" && request.type === "leave" && goHome()),
    [session],
  );
  const leave = (): unknown => (view.connection === "closed" ? goHome() : ask({ type: "leave" }));
  return (
    <div class="room-tools">
      {tool(sideBySide ? t("Shadow view") : t("Side by side"), () => changeSettings({ sideBySide: !sideBySide }))}
      <a class="button small" href={urls.projector(room.code)} target="_blank" rel="noopener">
        {t("Projector")}
      </a>
      {mayResign
        ? tool(t("Resign"), () => ask({ type: "resign", round: round.number }))
        : !isEntrant && tool(t("Change name"), onRename)}
      {seat !== null && !isEntrant && !inPlay && tool(t("Leave seat"), () => ask({ type: "stand" }))}
      {tool(t("Leave room"), leave)}
    </div>
  );
}
