import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/problem";
import { useTask } from "../../ui/use-task";
import { t } from "../../ui/words";
import type { LocalGame } from "../local/local-game";
import { Invitation } from "../qr-code/invitation";
import { useUrls } from "../site/site";
import { challengeUrl } from "../times/addresses";
import { post } from "./post";

/** Makes a link of a finished run. Nothing is sent until it is pressed. */
export function ChallengeButton({ game }: { readonly game: LocalGame }): VNode {
  const urls = useUrls();
  const [isOpen, setOpen] = useState(false);
  const [path, setPath] = useState<string | null>(null);
  const { problem, run } = useTask();
  const make = (): void =>
    run(async () => {
      const posted = await post<{ id: string }>(urls.api("challenge-links"), game.replay(new Date()));
      if ("problem" in posted) throw new Error(posted.problem);
      setPath(challengeUrl(urls, posted.answer.id));
    });
  const open = (): void => {
    setOpen(true);
    if (!path) make();
  };
  return (
    <>
      <button type="button" class="button small" onClick={open}>
        {t("Challenge a friend")}
      </button>
      {isOpen && (
        <Dialog title={t("Challenge a friend")} class="challenge-dialog" onClose={() => setOpen(false)}>
          <p class="muted">{t("They play the same pieces, with this run as their shadow.")}</p>
          {path && <Invitation of="Challenge" path={path} />}
          {path && <a href={path}>{t("See who has answered")}</a>}
          {!path && !problem && <p role="status">{t("Making the link…")}</p>}
          <Problem text={problem} />
          {problem && (
            <button type="button" class="button" onClick={make}>
              {t("Try again")}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
