import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useSite, useUrls } from "../../../../game/site/site";
import { copyFrom } from "../../../../ui/copy-from";
import { Problem } from "../../../../ui/problem";
import { saveFile } from "../../../../ui/save-file";
import { t } from "../../../../ui/words";
import type { DeskProps } from "../parts/desk-props";

function Shown({ link }: { readonly link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setIsCopied] = useState<boolean | null>(null);
  const copy = async (): Promise<void> => setIsCopied(await copyFrom(field.current as HTMLInputElement));
  return (
    <div class="row desk-link">
      <input ref={field} readOnly aria-label={t("Private link")} value={link} onFocus={() => field.current?.select()} />
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {isCopied ? t("Copied") : t("Copy")}
      </button>
      <Problem
        text={isCopied === false && t("The browser would not copy it. The link is selected: copy it by hand.")}
      />
    </div>
  );
}

/** It is not in the page until asked for, since the page may be on a projector. */
export function PrivateLink({ live: { tournament } }: DeskProps): VNode | null {
  const { code, secrets, settings } = tournament;
  const { origin, lanOrigin } = useSite();
  const urls = useUrls();
  const [shown, setShown] = useState<string | null>(null);
  if (!secrets) return null;
  const link = `${lanOrigin ?? origin}${urls.tournament(code)}#key=${secrets.key}`;
  const save = (): void =>
    saveFile(
      `shadowdrop-${code}-organiser.txt`,
      "text/plain",
      `${t("Whoever opens this organises {tournament}:", { tournament: settings.name })}\n\n${link}\n`,
    );
  return (
    <>
      <h3>{t("Private link")}</h3>
      <p class="muted">
        {t("Whoever opens it becomes an organiser. Keep it in case you lose this browser, and off the projector.")}
      </p>
      <div class="row">
        <button type="button" class="button small" onClick={save}>
          {t("Save as a file")}
        </button>
        <button type="button" class="button small" onClick={() => setShown(shown === link ? null : link)}>
          {shown === link ? t("Hide the link") : t("Show the link")}
        </button>
      </div>
      {shown === link && <Shown link={link} />}
    </>
  );
}
