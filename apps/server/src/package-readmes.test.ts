import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const packages = new URL("../../../packages/", import.meta.url);

// The client's example needs a relay, so the install check in .ci/installs runs it.
const names = readdirSync(packages).filter(
  (name) => name !== "client" && readdirSync(new URL(name, packages)).includes("README.md"),
);

test.each(names)("the example in the %s README prints what it says", (name) => {
  const readme = readFileSync(new URL(`${name}/README.md`, packages), "utf8").replaceAll("\r\n", "\n");
  const [, example, output] = /^```js\n(.*?)^```$.*?^```text\n(.*?)^```$/ms.exec(readme) ?? [];
  expect(example, "a js block, and a text block after it").toBeDefined();
  // In its own folder, plain Node resolves a package's name and those of its dependencies to their built files.
  const cwd = new URL(name, packages);
  expect(execFileSync(process.execPath, ["--input-type=module"], { cwd, input: example, encoding: "utf8" })).toBe(
    output,
  );
});
