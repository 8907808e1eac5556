import { ITEM_IDS, type ItemId, ITEMS } from '#shared/content/items.ts';
import { clamp } from '#shared/core/math.ts';
import { countAt, withCount } from './packed-counts.ts';

/** Room for six kinds, of up to 31 each. */
const BITS = 5;

/** The inventory: one slot for each kind of item. */
export interface Pouch {
  items: number;
}

export function countOf({ items }: Readonly<Pouch>, item: ItemId): number {
  return countAt(items, ITEM_IDS.indexOf(item), BITS);
}

/** Adds as many as fit, or with a negative count takes as many as there are. Returns the change. */
export function addItems(pouch: Pouch, item: ItemId, count: number): number {
  const had = countOf(pouch, item);
  const has = clamp(had + count, 0, ITEMS[item].max);
  pouch.items = withCount(pouch.items, ITEM_IDS.indexOf(item), BITS, has);
  return has - had;
}
