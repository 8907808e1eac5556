import type { Fort } from './fort.ts';
import type { Slot } from './grid.ts';

/**
 * Searches outward from pieces that have lost a neighbour or their footing, and returns every piece in a group that
 * reaches no grounded one. Each piece is visited once, however many suspects there are.
 */
export function findUnsupported(fort: Fort, suspects: Iterable<Slot>, isGrounded: (slot: Slot) => boolean): Slot[] {
  const held = new Set<Slot>();
  const falling = new Set<Slot>();
  for (const suspect of suspects) {
    if (falling.has(suspect) || !fort.get(suspect)) continue;
    const group = new Set([suspect]);
    let verdict = falling;
    // A Set's iterator also visits what is added on the way, which makes this a breadth-first search.
    for (const slot of group) {
      if (held.has(slot) || isGrounded(slot)) {
        verdict = held;
        break;
      }
      const plan = fort.get(slot);
      for (const neighbour of plan ? fort.neighbours(plan) : []) group.add(neighbour);
    }
    for (const slot of group) verdict.add(slot);
  }
  return [...falling];
}
