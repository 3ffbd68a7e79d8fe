// Holds each published package's built types to its api.md, and to the names that have been released.
// With --update, it rewrites the reports instead of comparing them.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportsOf, reportsOf } from "./reports.mjs";

const released = JSON.parse(readFileSync(new URL("released-exports.json", import.meta.url), "utf8"));
const updating = process.argv.includes("--update");

function* staleReport({ folder, file, report }) {
  const path = join(folder, file);
  if (updating) return writeFileSync(path, report);
  const checkedIn = existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : "";
  if (checkedIn !== report) yield `${file} differs from the code. Run \`npm run api\`, and review the change.`;
}

function* missingComments({ declarations }) {
  for (const { name, documented } of declarations) if (!documented) yield `${name} has no doc comment.`;
}

function* lostExports({ name, declarations }) {
  for (const [kind, names] of Object.entries(released[name] ?? {})) {
    const kept = declarations.filter((each) => each.kinds.includes(kind)).map((each) => each.name);
    for (const lost of names.filter((each) => !kept.includes(each))) {
      yield `${lost} has been released among its ${kind}, and must stay. Keep it as a deprecated alias.`;
    }
  }
}

const reports = reportsOf();
const faults = Object.keys(released)
  .filter((name) => !reports.some((each) => each.name === name))
  .map((name) => `${name}: it has been released, and must stay published.`);
for (const { name, folder, file, report, annotated } of reports) {
  const api = { name, folder, file, report, declarations: exportsOf(annotated) };
  for (const check of [staleReport, missingComments, lostExports]) {
    for (const fault of check(api)) faults.push(`${name}: ${fault}`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
