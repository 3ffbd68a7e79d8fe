/** Gathers items and hands them over together: in this turn of the event loop if it has been quiet, else every `everyMs`. */
export class Batcher<Item> {
  private items: Item[] = [];
  private flushedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly everyMs: number,
    private readonly handOver: (items: Item[]) => void,
  ) {}

  add(item: Item): void {
    if (this.items.push(item) > 1) return;
    const waitMs = this.flushedAt + this.everyMs - performance.now();
    if (waitMs > 0) setTimeout(() => this.flush(), waitMs);
    else setImmediate(() => this.flush());
  }

  flush(): void {
    const { items } = this;
    if (items.length === 0) return;
    this.items = [];
    this.flushedAt = performance.now();
    this.handOver(items);
  }
}
