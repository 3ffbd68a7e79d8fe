import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../../ui/copy-from";
import { Problem } from "../../ui/problem";
import { useMoment } from "../../ui/use-moment";
import { t } from "../../ui/words";
import { isLoopback, useSite } from "../site/site";
import { QrCode } from "./qr-code";

const COPIED_MS = 2500;

interface InvitationProps {
  readonly of: "Room" | "Tournament" | "Challenge";
  /** Without one, the link is all there is. */
  readonly code?: string;
  /** Of its page. */
  readonly path: string;
}

/** A link, a code and a QR code to pass on. */
export function Invitation({ of, code, path }: InvitationProps): VNode {
  const { origin, lanOrigin } = useSite();
  const [wantsLan, setWantsLan] = useState(true);
  const link = ((wantsLan && lanOrigin) || origin) + path;
  const field = useRef<HTMLInputElement>(null);
  const [copied, showCopied] = useMoment(COPIED_MS);
  const [failed, setFailed] = useState(false);
  const copy = async (): Promise<void> => {
    const done = await copyFrom(field.current as HTMLInputElement);
    setFailed(!done);
    if (done) showCopied();
  };
  const [caption, linkLabel] = {
    Room: [t("Room code"), t("Room link")],
    Tournament: [t("Tournament code"), t("Tournament link")],
    Challenge: [t("Challenge"), t("Challenge link")],
  }[of];
  return (
    <div class="invite">
      <QrCode text={link} />
      <p>
        <span class="caption">{caption}</span>
        <span class="invite-code" translate={false}>
          {code}
        </span>
        <span class="invite-note">
          {code ? t("Scan it, type it, or send the link.") : t("Scan it or send the link.")}
        </span>
      </p>
      <div class="invite-link">
        <input ref={field} readOnly aria-label={linkLabel} value={link} onFocus={() => field.current?.select()} />
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {copied && !failed ? t("Copied") : t("Copy")}
        </button>
      </div>
      <Problem text={failed && t("The browser would not copy it. The link is selected: copy it by hand.")} />
      {lanOrigin ? (
        <label class="invite-note">
          <input type="checkbox" checked={wantsLan} onChange={() => setWantsLan(!wantsLan)} />
          {t("Use the address that others on this network can reach")}
        </label>
      ) : (
        isLoopback(origin) && <p class="invite-note">{t("This link works only on this computer.")}</p>
      )}
    </div>
  );
}
