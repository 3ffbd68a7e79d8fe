import type { DeviceList } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { syncProgress } from "../../game/progress/progress";
import { callApi } from "../../game/site/api";
import { useSite, useUrls } from "../../game/site/site";
import { Confirm } from "../../ui/confirm";
import { copyFrom } from "../../ui/copy-from";
import { Problem } from "../../ui/problem";
import { saveFile } from "../../ui/save-file";
import { useFocus } from "../../ui/use-focus";
import { useTask } from "../../ui/use-task";
import { t } from "../../ui/words";
import { dateOf, inGroups } from "./wording";

function NewKey({ text, name }: { readonly text: string; readonly name: string }): VNode {
  const { origin, lanOrigin } = useSite();
  const page = (lanOrigin ?? origin) + useUrls().link();
  const field = useFocus<HTMLInputElement>();
  const [isCopied, setIsCopied] = useState<boolean | null>(null);
  const copy = async (): Promise<void> => setIsCopied(await copyFrom(field.current as HTMLInputElement));
  const note = `${t("The Shadowdrop recovery key of {name}:", { name })}\n\n${text}\n\n${t("Type it at {address}", { address: page })}\n`;
  return (
    <>
      <input ref={field} class="recovery-key" readOnly aria-label={t("Your recovery key")} value={text} />
      <p>{t("Keep it somewhere safe now. It is shown only this once, and whoever has it is you.")}</p>
      <div class="row">
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {isCopied ? t("Copied") : t("Copy")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => saveFile("shadowdrop-recovery-key.txt", "text/plain", note)}
        >
          {t("Save as a file")}
        </button>
      </div>
      <Problem text={isCopied === false && t("The browser would not copy it. The key is selected: copy it by hand.")} />
    </>
  );
}

interface RecoveryKeyProps {
  readonly list: DeviceList;
  readonly refresh: () => Promise<unknown>;
}

export function RecoveryKey({ list: { guest, recoveryKeyMadeAt }, refresh }: RecoveryKeyProps): VNode {
  const urls = useUrls();
  const task = useTask();
  const [key, setKey] = useState<string | null>(null);
  const [isAsking, setIsAsking] = useState(false);
  const make = (): void =>
    task.run(async () => {
      await syncProgress(urls);
      setKey((await callApi<{ recoveryKey: string }>(urls.api("me/recovery-key"), {})).recoveryKey);
      await refresh();
    });
  return (
    <section class="panel" aria-labelledby="recovery-title">
      <h2 id="recovery-title">{t("Recovery key")}</h2>
      {key ? (
        <NewKey text={inGroups(key)} name={guest.name} />
      ) : (
        <>
          <p class="muted">
            {t("It gets you back if you lose every device or clear your cookies.")}{" "}
            {recoveryKeyMadeAt === null
              ? t("You have none yet.")
              : t("Yours was made {date}.", { date: dateOf(recoveryKeyMadeAt) })}
          </p>
          <button
            type="button"
            class="button"
            aria-busy={task.isBusy}
            onClick={recoveryKeyMadeAt === null ? make : () => setIsAsking(true)}
          >
            {recoveryKeyMadeAt === null ? t("Make a recovery key") : t("Replace the key")}
          </button>
        </>
      )}
      <Problem text={task.problem} />
      {isAsking && (
        <Confirm
          title={t("Replace your recovery key?")}
          loss={t("The old one stops working. Your devices stay signed in.")}
          verb={t("Replace")}
          onConfirm={make}
          onClose={() => setIsAsking(false)}
        />
      )}
    </section>
  );
}
