import type { Random } from '#shared/core/random.ts';

/** Deals every item once a round, in random order, and never the same one twice running. */
export class ShuffleBag<Item> {
  private left: Item[] = [];
  private last: Item | undefined;

  constructor(
    private readonly items: readonly Item[],
    private readonly random: Random,
  ) {}

  draw(): Item {
    if (this.left.length === 0) this.left = [...this.items];
    const fresh = this.left.filter((item) => item !== this.last);
    const item = this.random.pick(fresh.length > 0 ? fresh : this.left);
    this.left.splice(this.left.indexOf(item), 1);
    this.last = item;
    return item;
  }
}
