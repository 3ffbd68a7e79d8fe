import type { VNode } from "preact";
import { lazy } from "./lazy";

const QrPicture = lazy(async () => (await import("./qr-picture")).QrPicture);

/** A square as wide as its parent. It keeps its place while the encoder is fetched. */
export function QrCode({ text }: { readonly text: string }): VNode {
  return (
    <div class="qr-code">
      <QrPicture text={text} />
    </div>
  );
}
