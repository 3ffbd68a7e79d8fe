import { renderSVG } from "uqr";
import * as v from "valibot";
import type { Context } from "../context/context";

const LINK = /^[ -~]{1,300}$/;

/** Four modules of margin, as scanners need. Trying all eight masks would cost ten times as much, and any one scans. */
const DRAWING = { border: 4, maskPattern: 2, pixelSize: 1 };

/** Draws a link's QR code here, because the encoder would be a fifteenth of a room's script. */
export function qrCode({ app }: Context): void {
  const querystring = v.object({ text: v.pipe(v.string(), v.regex(LINK)) });
  app.get("/qr.svg", { schema: { hide: true, querystring } }, async ({ query }, reply) =>
    reply.type("image/svg+xml").send(renderSVG(query.text, DRAWING)),
  );
}
