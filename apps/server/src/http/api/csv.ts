import { stringify } from "csv-stringify/sync";

export type Cell = string | number | null;

/** The BOM makes spreadsheets read UTF-8, and a leading apostrophe keeps a name such as `=1+1` from being run. */
export function csv(rows: Cell[][], header?: string[]): string {
  return stringify(header ? [header, ...rows] : rows, {
    bom: header !== undefined,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
