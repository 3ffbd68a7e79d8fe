import { fileURLToPath } from "node:url";
import bcd from "@mdn/browser-compat-data" with { type: "json" };
import * as css from "css-tree";
import ts from "typescript";

/** By their path in MDN's compatibility data, such as `api.Element.replaceChildren`: what that says of each browser. */
export type Features = Map<string, object>;

function collector() {
  const features: Features = new Map();
  const add = (...path: string[]): boolean => {
    const support = path.reduce((data, key) => data?.[key], bcd)?.__compat?.support;
    if (support) features.set(path.join("."), support);
    return Boolean(support);
  };
  return { features, add };
}

/** Properties, keywords, functions, units, selectors and at-rules. */
export function featuresOfStyles(text: string): Features {
  const { features, add } = collector();
  const units = Object.keys(bcd.css.types.length);
  css.walk(css.parse(text, { parseCustomProperty: true }), function ({ type, name, property, unit }) {
    if (type === "Declaration") add("css", "properties", property);
    if (type === "Identifier" && this.declaration) add("css", "properties", this.declaration.property, name);
    if (type === "Function") for (const group of [[], ["color"], ["gradient"]]) add("css", "types", ...group, name);
    if (type === "Dimension") add("css", "types", "length", units.find((key) => key === unit) ?? familyOf(unit));
    if (type.startsWith("Pseudo")) add("css", "selectors", name);
    if (type === "NestingSelector") add("css", "selectors", "nesting");
    if (type === "Atrule") add("css", "at-rules", name);
    if (type === "Feature") add("css", "at-rules", "media", name);
    if (type === "FeatureRange") add("css", "at-rules", "media", "range_syntax");
  });
  return features;
}

function familyOf(unit: string): string {
  if (unit.startsWith("cq")) return "container_query_length_units";
  return `viewport_percentage_units_${{ dv: "dynamic", sv: "small", lv: "large" }[unit.slice(0, 2)]}`;
}

/** The globals, members and options of the platform that the page's modules name, the packages' included. */
export function featuresOfScripts(): Features {
  const { features, add } = collector();
  const web = fileURLToPath(new URL("../..", import.meta.url));
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: console.error };
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(`${web}tsconfig.json`, {}, host);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();

  const addMember = (owner: string, name: string): boolean => {
    const type = owner.replace(/^Readonly|Constructor$/g, "");
    const builtIns = [[type], ["Intl", type]].map((path) => ["javascript", "builtins", ...path, name]);
    return [["api", type, name], ["api", type, `${name}_static`], ...builtIns].some((path) => add(...path));
  };
  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node)) return;
    const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
      const { parent, text } = node;
      if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
        const declaredIn = ts.findAncestor(declaration.parent, (each) => each.name)?.name.text ?? "";
        // TypeScript declares some members in mixins, which MDN lists under each interface that has them.
        const type = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression)).symbol?.name ?? "";
        [declaredIn, type, "Element", "Document"].some((owner) => addMember(owner, text));
      } else if (!add("api", text) && !add("api", "Window", text)) add("javascript", "builtins", text);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return features;
}

/** The first version that has a feature under its own name and without a flag. Infinity if there is none. */
export function firstVersion(support: object, browser: string): number {
  const versions = [support[browser] ?? []]
    .flat()
    .filter((each) => each.version_added && !(each.flags || each.prefix || each.alternative_name))
    .map((each) => Number.parseFloat(each.version_added.replace("≤", "")) || Number.POSITIVE_INFINITY);
  return Math.min(...versions);
}
