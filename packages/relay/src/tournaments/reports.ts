import type { StageReports, TableReport } from "@shadowdrop/protocol";

/** The latest word from each table of one stage. It is not logged: the rooms can always be asked again. */
export class Reports {
  /** Rises with each change, so that a connection can be sent only what is new to it. */
  version = 0;
  private stage = 0;
  private readonly tables = new Map<
    number,
    { readonly report: TableReport; readonly text: string; readonly version: number }
  >();

  has(stage: number, table: number): boolean {
    return stage === this.stage && this.tables.has(table);
  }

  note(stage: number, table: number, report: TableReport): void {
    if (stage < this.stage) return;
    if (stage > this.stage) this.tables.clear();
    this.stage = stage;
    const text = JSON.stringify(report);
    if (this.tables.get(table)?.text !== text) this.tables.set(table, { report, text, version: ++this.version });
  }

  since(version: number): StageReports {
    const changed = [...this.tables].flatMap(([table, each]) => (each.version > version ? [[table, each.report]] : []));
    return { stage: this.stage, tables: Object.fromEntries(changed) };
  }
}
