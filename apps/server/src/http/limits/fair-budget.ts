/** What one address holds. */
interface Share<Holder> {
  readonly address: string;
  /** Oldest first. */
  readonly amounts: Map<Holder, number>;
  total: number;
}

/**
 * A bound on something that everyone shares. It never turns a newcomer away, or whoever filled it could keep the rest
 * out: the address that holds most loses its oldest holder instead.
 */
export class FairBudget<Holder> {
  private readonly byAddress = new Map<string, Share<Holder>>();
  private readonly byHolder = new Map<Holder, Share<Holder>>();
  private total = 0;

  constructor(
    private readonly most: number,
    private readonly evict: (holder: Holder) => void,
  ) {}

  /** `amount` is all that it now holds. It stays with the address that it first gave, until it holds nothing. */
  hold(holder: Holder, address: string, amount: number): void {
    if (amount === 0) {
      this.release(holder);
      return;
    }
    const share = this.byHolder.get(holder) ?? this.byAddress.get(address) ?? { address, amounts: new Map(), total: 0 };
    this.byAddress.set(share.address, share);
    this.byHolder.set(holder, share);
    this.count(share, amount - (share.amounts.get(holder) ?? 0));
    share.amounts.set(holder, amount);
    while (this.total > this.most) this.evictOne();
  }

  release(holder: Holder): void {
    const share = this.byHolder.get(holder);
    if (!share) return;
    this.count(share, -(share.amounts.get(holder) as number));
    share.amounts.delete(holder);
    this.byHolder.delete(holder);
    if (share.amounts.size === 0) this.byAddress.delete(share.address);
  }

  private count(share: Share<Holder>, change: number): void {
    share.total += change;
    this.total += change;
  }

  private evictOne(): void {
    const largest = [...this.byAddress.values()].reduce((most, share) => (share.total > most.total ? share : most));
    const oldest = largest.amounts.keys().next().value as Holder;
    this.release(oldest);
    this.evict(oldest);
  }
}
