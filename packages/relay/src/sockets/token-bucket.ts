/** A token bucket. */
export class TokenBucket {
  private left: number;

  constructor(
    private readonly limit: readonly [burst: number, eachSecond: number],
    private at: number,
  ) {
    this.left = limit[0];
  }

  take(now: number): boolean {
    this.left = Math.min(this.limit[0], this.left + ((now - this.at) * this.limit[1]) / 1000);
    this.at = now;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
