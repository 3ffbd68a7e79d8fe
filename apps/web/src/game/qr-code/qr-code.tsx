import type { VNode } from "preact";
import { t } from "../../ui/words";
import { useUrls } from "../site/site";

/** A square as wide as its parent. */
export function QrCode({ text }: { readonly text: string }): VNode {
  const src = useUrls().path(`qr.svg?text=${encodeURIComponent(text)}`);
  return <img class="qr-code" src={src} alt={t("QR code for {link}", { link: text })} />;
}
