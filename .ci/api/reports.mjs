import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { entriesOf, publishedPackages } from "../../scripts/published.mjs";

const KINDS = {
  const: ["values"],
  function: ["values"],
  class: ["values", "types"],
  interface: ["types"],
  type: ["types"],
};

/** The entry `.` is reported in api.md, and `./testing` in api-testing.md. */
const reportFileOf = (path) => `api${path.slice(1).replaceAll("/", "-")}.md`;

function configFor({ folder, types }, scratch) {
  if (!existsSync(types)) throw new Error(`${types} is not built. Run \`npm run setup\` first.`);
  const compilerOptions = { strict: true, target: "es2022", module: "nodenext", types: [], skipLibCheck: true };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder: scratch,
        reportTempFolder: join(scratch, "draft"),
        // A type that is not exported is still part of the exports that mention it.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: "error" } } },
    },
  });
}

function extract(config, compilerState) {
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback: (message) => {
      message.handled = message.logLevel !== "error";
    },
  });
  if (!succeeded) throw new Error(`The API of ${config.projectFolder} could not be read.`);
  return readFileSync(config.reportFilePath, "utf8");
}

/** For each published package, API Extractor's report: `annotated` with what has no doc comment, and `report` without. */
export function reportsOf() {
  const scratch = mkdtempSync(join(tmpdir(), "shadowdrop-api-"));
  try {
    const packages = publishedPackages().flatMap(entriesOf);
    const configs = packages.map((each) => configFor(each, scratch));
    // One compilation serves them all.
    const compilerState = CompilerState.create(configs[0], {
      additionalEntryPoints: packages.map(({ types }) => types),
    });
    return packages.map(({ name, folder, path }, index) => {
      const annotated = extract(configs[index], compilerState);
      const report = annotated.replace(
        /^ *\/\/ \((undocumented|No @packageDocumentation.*)\)\n+| \(undocumented\)$/gm,
        "",
      );
      return { name, folder, file: reportFileOf(path), annotated, report };
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The top-level exports in an annotated report. Throws on a form that it does not know, so that none goes unchecked. */
export function exportsOf(annotated) {
  return annotated.match(/^export .*/gm).map((line) => {
    // A name that is also a global's, such as Request, is declared under another and exported apart.
    const [, local, name = local] = /^export (?:\w+|\{) (\w+)(?: as (\w+))?/.exec(line) ?? [];
    const [, tags, keyword] = new RegExp(`^// (@.*)\\n(?:export )?(\\w+) ${local}\\b`, "m").exec(annotated) ?? [];
    if (!KINDS[keyword]) throw new Error(`The API check does not know this form of export: ${line}`);
    return { name, kinds: KINDS[keyword], documented: !tags.includes("(undocumented)") };
  });
}
