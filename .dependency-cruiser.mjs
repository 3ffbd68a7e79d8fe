// The directions that docs/architecture.md describes. Imports of types count too. `npm run lint` checks them.

/** Each may import those after it, and never one before it or beside it. */
function downwards(name, root, layers) {
  const pathOf = (names) => `^${root}(${names.join("|")})[/.]`;
  return layers.flatMap((layer, depth) =>
    layer.map((own) => ({
      name,
      severity: "error",
      from: { path: pathOf([own]) },
      to: { path: pathOf(layers.slice(0, depth + 1).flat()), pathNot: pathOf([own]) },
    })),
  );
}

function never(name, from, to) {
  return { name, severity: "error", from, to };
}

const TESTS = "\\.test\\.tsx?$|/testing/";

export default {
  forbidden: [
    ...downwards("workspace-points-down", "", [
      ["apps/bench", "apps/simulator"],
      ["apps/server"],
      ["apps/web", "apps/terminal"],
      ["packages/relay"],
      ["packages/client"],
      ["packages/protocol", "packages/replay-element"],
      ["packages/replay", "packages/bot", "packages/painter", "packages/tournament"],
      ["packages/engine", "packages/clock"],
      ["packages/checks"],
    ]),
    ...downwards("server-points-down", "apps/server/src/", [
      ["cli"],
      ["commands"],
      ["http"],
      ["bots", "challenges"],
      ["backend"],
      ["cluster"],
      ["storage"],
      ["settings"],
    ]),
    ...downwards("relay-points-down", "packages/relay/src/", [
      ["index"],
      ["tournaments"],
      ["rooms"],
      ["logs", "plain"],
      ["sockets"],
    ]),
    ...downwards("web-points-down", "apps/web/src/", [["main", "render"], ["routes"], ["pages"], ["game"], ["ui"]]),
    never(
      "no-page-imports-another",
      { path: "^apps/web/src/pages/([^/]+)/" },
      { path: "^apps/web/src/pages/[^/]+/", pathNot: "^apps/web/src/pages/$1/" },
    ),
    never("ui-knows-nothing-of-the-game", { path: "^apps/web/src/ui/" }, { path: "^packages/" }),
    never("front-ends-use-published-packages", { path: "^apps/(web|terminal)/" }, { path: "^packages/relay/" }),
    never("packages-do-no-io", { path: "^packages/[^/]+/src/" }, { dependencyTypes: ["core"] }),
    never(
      "a-package-is-its-index",
      { path: "^(packages/[^/]+|apps/(?!bench)[^/]+)/" },
      { path: "^packages/", pathNot: "^$1/|/src/(generators/)?index\\.ts$|/schemas/[^/]+\\.json$" },
    ),
    never(
      "the-engine-needs-no-fast-check",
      { path: "^packages/engine/src/[^/]+$" },
      { path: "/generators/|/fast-check/" },
    ),
    never("only-tests-and-benchmarks-use-test-code", { path: "^(?!apps/bench)" }, { path: TESTS }),
    never("no-circles", {}, { circular: true }),
    { ...never("no-circles-of-folders", {}, { circular: true }), scope: "folder" },
    // The benchmark installs its own peers, later.
    never("all-resolve", { pathNot: "^apps/bench" }, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    // A test may start the whole server, so the rules are for the source.
    doNotFollow: { path: ["node_modules", TESTS] },
    exclude: { path: "^(apps|packages)/[^/]+/dist/" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["shadowdrop-source", "import", "node", "default", "types"],
    },
  },
};
