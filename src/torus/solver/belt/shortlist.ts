/** The cheapest few of many candidates. Of two at the same cost, the earlier stays. */
export class Shortlist<Item> {
  readonly #capacity: number;
  readonly #costs: number[] = [];
  /** Cheapest first. */
  readonly items: Item[] = [];

  /** Long enough to give the next stage a choice, and short enough that it can try each of them often. */
  static forTries<Item>(tries: number): Shortlist<Item> {
    return new Shortlist(Math.sqrt(tries) / 3);
  }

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
