/** A hero's schema has room for few fields, so small counts share one: this reads the count at `index`. */
export function countAt(word: number, index: number, bits: number): number {
  return (word >>> (index * bits)) & ((1 << bits) - 1);
}

export function withCount(word: number, index: number, bits: number, count: number): number {
  return word + (count - countAt(word, index, bits)) * (1 << (index * bits));
}
