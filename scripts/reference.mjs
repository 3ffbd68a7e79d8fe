// `npm run reference` writes the API reference, from the types and comments in the packages' source.
import { relative, resolve } from "node:path";
import { Application, Converter } from "typedoc";
import { entriesOf, publishedPackages } from "./published.mjs";

const OUT = "dist/reference";
const entries = publishedPackages().flatMap(entriesOf);

const app = await Application.bootstrap({
  name: "Shadowdrop",
  readme: "none",
  tsconfig: "scripts/tsconfig.reference.json",
  entryPoints: entries.map(({ source }) => relative(".", source).replaceAll("\\", "/")),
  skipErrorChecking: true,
  disableSources: true,
  validation: { notExported: false },
  logLevel: "Warn",
});

// A module would be named for its file, and readers know it by what they import.
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (reflection.parent !== context.project) return;
  const { fileName } = context.getSymbolFromReflection(reflection).valueDeclaration;
  reflection.name = entries.find(({ source }) => source === resolve(fileName)).name;
});

const project = await app.convert();
if (project) {
  app.validate(project);
  await app.generateDocs(project, OUT);
}
if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
else console.log(`Open ${resolve(OUT, "index.html")}`);
