import type { Params, Route, Visit } from "./route";
import { type DataOf, type Page, type PageKind, ROUTES } from "./routes";

/** A redirect is a path under the base path. */
export type Answer = { readonly page: Page; readonly status: number } | { readonly redirect: string };

export interface PagePath {
  readonly kind: PageKind;
  readonly path: string;
  answer(visit: Visit, params: Params): Promise<Answer>;
}

function filledIn(path: string, params: Params): string {
  return path.replace(/:(\w+)\??/g, (_, name: string) => encodeURIComponent(params[name] ?? ""));
}

function pathsOf<Kind extends PageKind>(kind: Kind): PagePath[] {
  const row: Route<DataOf[Kind]> = ROUTES[kind];
  if (row.path === null) return [];
  const { path, missing = "page" } = row;
  const answer: PagePath["answer"] = async (visit, params) => {
    const data = await row.data(visit, params);
    if (data === null) return { page: { kind: "missing", what: missing }, status: 404 };
    const proper = filledIn(path, { ...params, ...row.canonical?.(data) });
    const status = row.isMissing?.(data) ? 404 : 200;
    return proper === filledIn(path, params) ? { page: { kind, ...data }, status } : { redirect: proper };
  };
  return [{ kind, path, answer }];
}

/** What the server registers: each path in the table, with how a visit to it is answered. */
export const PAGE_PATHS: readonly PagePath[] = (Object.keys(ROUTES) as PageKind[]).flatMap(pathsOf);
