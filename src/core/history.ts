interface HistoryNode<Item> {
  readonly item: Item;
  readonly below: HistoryNode<Item> | undefined;
}

/** A linked-list stack whose bottom node, the start of the game, cannot be popped. */
export class History<Item> {
  #top: HistoryNode<Item>;
  #depth = 0;

  constructor(bottom: Item) {
    this.#top = { item: bottom, below: undefined };
  }

  /** How many nodes lie above the bottom one. */
  get depth(): number {
    return this.#depth;
  }

  push(item: Item): void {
    this.#top = { item, below: this.#top };
    this.#depth++;
  }

  /** Removes and returns the top item, or `undefined` at the bottom. */
  pop(): Item | undefined {
    const { item, below } = this.#top;
    if (!below) return undefined;
    this.#top = below;
    this.#depth--;
    return item;
  }
}
