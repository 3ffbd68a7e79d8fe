/** Gathers items and hands them over together: in this turn of the event loop if it has been quiet, else every `everyMs`. */
export class Batcher<Item> {
  private items: Item[] = [];
  private flushedAt = Number.NEGATIVE_INFINITY;
  /** Apart from the items, which `take` may empty meanwhile. A second timer would double the pace. */
  private isScheduled = false;

  constructor(
    private readonly everyMs: number,
    private readonly handOver: (items: Item[]) => void,
    private readonly now: () => number = () => performance.now(),
  ) {}

  add(item: Item): void {
    this.items.push(item);
    if (this.isScheduled) return;
    this.isScheduled = true;
    const waitMs = this.flushedAt + this.everyMs - this.now();
    if (waitMs > 0) setTimeout(this.due, waitMs);
    else setImmediate(this.due);
  }

  flush(): void {
    if (this.items.length === 0) return;
    this.flushedAt = this.now();
    this.handOver(this.take());
  }

  /** What has gathered so far, which is then not handed over. */
  take(): Item[] {
    const { items } = this;
    this.items = [];
    return items;
  }

  private readonly due = (): void => {
    this.isScheduled = false;
    this.flush();
  };
}
