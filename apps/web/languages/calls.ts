import { type ESTree, parseSync, Visitor } from "vite";

/** One use of `t` or `rich` in the source. Positions are in characters. */
export interface Call {
  readonly node: ESTree.CallExpression;
  readonly name: "t" | "rich";
  /** Null unless it is a literal. */
  readonly message: string | null;
  /** The names of its values, or null if the source does not spell them all out. */
  readonly values: readonly string[] | null;
  /** Outside any function, where the server would word it once, for every visitor. */
  readonly isTopLevel: boolean;
}

function namesIn(values: ESTree.Argument | undefined): string[] | null {
  if (!values) return [];
  if (values.type !== "ObjectExpression") return null;
  const names = values.properties.flatMap((each) =>
    each.type === "Property" && each.key.type === "Identifier" ? each.key.name : [],
  );
  return names.length === values.properties.length ? names : null;
}

export function callsIn(file: string, source: string): Call[] {
  if (!/from "[./a-z]*\/words"/.test(source)) return [];
  const calls: Call[] = [];
  let depth = 0;
  const enter = (): void => void depth++;
  const leave = (): void => void depth--;
  new Visitor({
    FunctionDeclaration: enter,
    "FunctionDeclaration:exit": leave,
    FunctionExpression: enter,
    "FunctionExpression:exit": leave,
    ArrowFunctionExpression: enter,
    "ArrowFunctionExpression:exit": leave,
    CallExpression: (node) => {
      const name = node.callee.type === "Identifier" && node.callee.name;
      if (name !== "t" && name !== "rich") return;
      const [first, values] = node.arguments;
      const message = first?.type === "Literal" && typeof first.value === "string" ? first.value : null;
      calls.push({ node, name, message, values: namesIn(values), isTopLevel: depth === 0 });
    },
  }).visit(parseSync(file, source).program);
  return calls;
}
