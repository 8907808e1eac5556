import { Raw } from 'recast-navigation';

/** Recast's memory starts out large. A block too big for any hole shows how much of it is in use, in bytes. */
export function topOfRecastHeap(): number {
  const block = Raw.Module._malloc(2 ** 24);
  Raw.Module._free(block);
  return block;
}
