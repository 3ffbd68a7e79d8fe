import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { syncProgress } from "../../game/progress/progress";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { Confirm } from "../../ui/confirm";
import { Problem } from "../../ui/problem";
import { saveFile } from "../../ui/save-file";
import { useTask } from "../../ui/use-task";
import { t } from "../../ui/words";

export function OwnData({ onDeleted }: { readonly onDeleted: () => void }): VNode {
  const urls = useUrls();
  const task = useTask();
  const [isAsking, setIsAsking] = useState(false);
  // Not a plain link, which would carry no token where cookies are blocked, and could not say why it failed.
  const download = async (): Promise<void> => {
    await syncProgress(urls);
    saveFile("shadowdrop-data.json", "application/json", JSON.stringify(await callApi(urls.api("me/data")), null, 2));
  };
  return (
    <section class="panel" aria-labelledby="data-title" aria-busy={task.isBusy}>
      <h2 id="data-title">{t("Your data")}</h2>
      <p class="muted">{t("All that this server keeps about you.")}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => task.run(download)}>
          {t("Download my data")}
        </button>
        <button type="button" class="button devices-delete" onClick={() => setIsAsking(true)}>
          {t("Delete my data")}
        </button>
      </div>
      <Problem text={task.problem} />
      {isAsking && (
        <Confirm
          title={t("Delete your data?")}
          loss={t(
            "Your name, rating, profile, bot ladder and personal bests go for good, and every device is signed out. Your opponents keep their results, against “a deleted player”.",
          )}
          verb={t("Delete for good")}
          onConfirm={() => task.run(() => callApi(urls.api("me/delete"), {}).then(onDeleted))}
          onClose={() => setIsAsking(false)}
        />
      )}
    </section>
  );
}
