import { expect, test } from "vitest";
import { parseLink, parseServer } from "./address";

test("a server is spelt one way, however it was typed", () => {
  const server = "https://club.example/Game";
  expect(parseServer(" HTTPS://Club.Example:443/Game/?from=chat ")).toEqual({ kind: "server", server });
  expect(parseLink("https://CLUB.example/Game/r/abc234#found")).toEqual({ kind: "room", server, code: "ABC234" });
  expect(parseLink(`${server}/t/abc234/`)).toEqual({ kind: "tournament", server, code: "ABC234" });
});

test("a link where a server is wanted, and the reverse, are refused", () => {
  expect(() => parseLink("http://localhost:3000")).toThrow("add --open or --quick");
  for (const text of ["http://localhost:3000/r/ABC234", "localhost:3000", "http://"])
    expect(() => parseServer(text)).toThrow("is not a server's address");
});
