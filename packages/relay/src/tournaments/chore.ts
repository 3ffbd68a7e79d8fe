/** Work that is done again and again, never twice at once. What fails is simply done at the next turn. */
export class Chore {
  private running: Promise<void> | null = null;
  private dueAt = 0;

  constructor(
    private readonly everyMs: number,
    private readonly work: () => Promise<void>,
    private readonly failed: (error: unknown) => void,
  ) {}

  get isRunning(): boolean {
    return this.running !== null;
  }

  /** The next `runIfDue` need not wait its turn. */
  hurry(): void {
    this.dueAt = 0;
  }

  /** Resolves when the run that is under way, or that this starts, is over. Never rejects. */
  runIfDue(now: number): Promise<void> | null {
    if (this.running || now < this.dueAt) return this.running;
    this.dueAt = now + this.everyMs;
    this.running = this.work()
      .catch(this.failed)
      .finally(() => {
        this.running = null;
      });
    return this.running;
  }
}
