import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../../ui/copy-from";
import { Problem } from "../../ui/problem";
import { useMoment } from "../../ui/use-moment";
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
  return (
    <div class="invite">
      <QrCode text={link} />
      <p>
        <span class="caption">
          {of} {code && "code"}
        </span>
        <span class="invite-code" translate={false}>
          {code}
        </span>
        <span class="invite-note">Scan it{code && ", type it,"} or send the link.</span>
      </p>
      <div class="invite-link">
        <input ref={field} readOnly aria-label={`${of} link`} value={link} onFocus={() => field.current?.select()} />
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {copied && !failed ? "Copied" : "Copy"}
        </button>
      </div>
      <Problem text={failed && "The browser would not copy it. The link is selected: copy it by hand."} />
      {lanOrigin ? (
        <label class="invite-note">
          <input type="checkbox" checked={wantsLan} onChange={() => setWantsLan(!wantsLan)} />
          Use the address that others on this network can reach
        </label>
      ) : (
        isLoopback(origin) && <p class="invite-note">This link works only on this computer.</p>
      )}
    </div>
  );
}
