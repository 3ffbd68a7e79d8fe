import type { Batch, Controller } from "@shadowdrop/protocol";

/** Text that outlives a reload of one tab, for one room. In a browser, a key of `sessionStorage`. */
export interface Memory {
  load(): string | null;
  save(text: string): void;
}

function isBatch(value: Partial<Batch> | null | undefined): value is Batch {
  return Number.isInteger(value?.round) && Number.isInteger(value?.prevActionId) && Array.isArray(value?.actions);
}

/** What a tab carries across a reload: who it is, and the actions that the relay has not acknowledged. */
export class TabMemory {
  readonly controller: Controller;
  /** How many pages this tab has loaded the room in before. */
  readonly loads: number = 0;
  private inherited: Batch | null = null;
  private saved: readonly number[] | null = null;

  constructor(
    private readonly memory: Memory | undefined,
    random: () => number,
  ) {
    const nonce = (): string => Math.floor(random() * 2 ** 48).toString(36);
    let tab = nonce();
    try {
      const before = JSON.parse(memory?.load() ?? "{}");
      if (/^[a-z\d]{1,32}$/.test(before.tab ?? "")) tab = String(before.tab);
      if (Number.isSafeInteger(before.loads) && before.loads >= 0) this.loads = before.loads + 1;
      if (isBatch(before.outstanding)) this.inherited = before.outstanding;
    } catch {
      // Blocked or damaged storage: this is then a new tab.
    }
    this.controller = { tab, page: nonce() };
    this.keep(this.inherited);
  }

  /** The previous page's actions, once. */
  inherit(): Batch | null {
    const { inherited } = this;
    this.inherited = null;
    return inherited;
  }

  keep(outstanding: Batch | null): void {
    // This runs at every frame. A chain only grows at its end and shrinks at its start, so its ends tell if it changed.
    const ends = outstanding?.actions.length
      ? [outstanding.round, outstanding.prevActionId, outstanding.actions.length]
      : [];
    if (!this.memory || (this.saved?.length === ends.length && this.saved.every((end, i) => end === ends[i]))) return;
    this.saved = ends;
    try {
      this.memory.save(JSON.stringify({ tab: this.controller.tab, loads: this.loads, outstanding }));
    } catch {
      // Full or blocked storage must not stop play.
    }
  }
}
