/** How long one kind of work takes. It costs nothing until there is an `observer`. */
export class Timing {
  observer: ((seconds: number) => void) | null = null;
  private asked = 0;

  /** Times one in `oneIn`. */
  constructor(private readonly oneIn = 1) {}

  /** Returns what to call when the work is done, or null if it is not being timed. */
  start(): (() => void) | null {
    const { observer } = this;
    if (!observer || this.asked++ % this.oneIn !== 0) return null;
    const startedAt = performance.now();
    return () => observer((performance.now() - startedAt) / 1000);
  }
}
