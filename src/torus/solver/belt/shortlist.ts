/** The cheapest few of many candidates. Of two at the same cost, the earlier stays. */
export class Shortlist<Item> {
  readonly #capacity: number;
  readonly #costs: number[] = [];
  /** Cheapest first. */
  readonly items: Item[] = [];

  constructor(capacity: number) {
    this.#capacity = Math.max(1, Math.floor(capacity));
  }

  /** The cost from which a candidate is turned away. */
  get limit(): number {
    return this.items.length < this.#capacity ? Infinity : this.#costs[this.#capacity - 1];
  }

  offer(item: Item, cost: number): void {
    if (cost >= this.limit) return;
    let at = Math.min(this.items.length, this.#capacity - 1);
    for (; at > 0 && this.#costs[at - 1] > cost; at--) {
      this.#costs[at] = this.#costs[at - 1];
      this.items[at] = this.items[at - 1];
    }
    this.#costs[at] = cost;
    this.items[at] = item;
  }
}
