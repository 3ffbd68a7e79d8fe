import type { Batch, Controller } from "@shadowdrop/protocol";
import type { KeptRequest } from "./requests";

/** Text that outlives a reload of one tab, for one room. In a browser, a key of `sessionStorage`. */
export interface Memory {
  load(): string | null;
  save(text: string): void;
}

function isBatch(value: Partial<Batch> | null | undefined): value is Batch {
  return Number.isInteger(value?.round) && Number.isInteger(value?.prevActionId) && Array.isArray(value?.actions);
}

function isKeptRequest(value: Partial<KeptRequest> | null): value is KeptRequest {
  const isNamed = typeof value?.page === "string" && Number.isSafeInteger(value.id);
  return isNamed && typeof value.expiresAt === "number" && typeof value.request?.type === "string";
}

/** What a tab carries across a reload: who it is, and the actions and requests that the relay has not answered. */
export class TabMemory {
  readonly controller: Controller;
  /** How many pages this tab has loaded the room in before. */
  readonly loads: number = 0;
  requests: readonly KeptRequest[] = [];
  private outstanding: Batch | null = null;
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
      if (Array.isArray(before.requests)) this.requests = before.requests.filter(isKeptRequest);
    } catch {
      // Blocked or damaged storage: this is then a new tab.
    }
    this.controller = { tab, page: nonce() };
    this.keep(this.inherited);
  }

  /** Keeps actions for this page's next turn in control, and from any later page. */
  setAside(outstanding: Batch): void {
    this.inherited = outstanding;
    this.keep(null);
  }

  /** The actions left by the previous page or set aside by this one, once. */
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
    this.outstanding = outstanding;
    this.save();
  }

  keepRequests(requests: readonly KeptRequest[]): void {
    this.requests = requests;
    this.save();
  }

  private save(): void {
    const { controller, loads, outstanding, requests } = this;
    try {
      this.memory?.save(JSON.stringify({ tab: controller.tab, loads, outstanding, requests }));
    } catch {
      // Full or blocked storage must not stop play.
    }
  }
}
