import { encode } from "uqr";
import { expect, it } from "vitest";
import { serve } from "../../testing/server";

it("draws a link's QR code with its margin, and refuses a long text", async () => {
  const { origin } = await serve();
  const fetchCode = (text) => fetch(`${origin}/qr.svg?${new URLSearchParams({ text })}`);
  const link = "http://club.test/r/ABC234?<script>";
  const response = await fetchCode(link);
  const svg = await response.text();
  const dark = encode(link, { border: 4, maskPattern: 2 }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x},${y}` : [])),
  );
  expect([response.headers.get("content-type"), svg.match(/M\d+,\d+/g)]).toEqual(["image/svg+xml", dark]);
  expect(svg).not.toContain("script");
  expect((await fetchCode("x".repeat(301))).status).toBe(400);
});
