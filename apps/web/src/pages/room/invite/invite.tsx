import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { QrCode } from "../../../game/qr-code/qr-code";
import { useSite, useUrls } from "../../../game/site/site";
import { Problem } from "../../../ui/problem";
import { useMoment } from "../../../ui/use-moment";
import { useRoom } from "../access/room-context";

const COPIED_MS = 2500;
const LOOPBACK = /\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;

/** Resolves to whether the text really reached the clipboard. If it did not, it is left selected. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain http there is no clipboard API, but the old command still works on a selection.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** The room's link, code and QR code. */
export function Invite(): VNode {
  const { code } = useRoom().room;
  const { origin, lanOrigin } = useSite();
  const [wantsLan, setWantsLan] = useState(true);
  const link = ((wantsLan && lanOrigin) || origin) + useUrls().room(code);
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
        <span class="caption">Room code</span>
        <span class="invite-code" translate={false}>
          {code}
        </span>
        <span class="invite-note">Scan it, type it, or send the link.</span>
      </p>
      <div class="invite-link">
        <input ref={field} readOnly aria-label="Room link" value={link} onFocus={() => field.current?.select()} />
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
        LOOPBACK.test(origin) && <p class="invite-note">This link works only on this computer.</p>
      )}
    </div>
  );
}
