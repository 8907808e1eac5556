import type { World } from '#server/sim/world.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import type { Horde } from './pool.ts';

/** The strongest has the most health left, and the furthest along has the least way left to the Nexus. */
export type MonsterRanking = 'closest' | 'strongest' | 'furthest';

/** Among equals the closer wins. It is too small to outweigh a point of health, or a stride. */
const TIE_BREAK_PER_SQUARE_METRE = 1e-5;
/** Stands in for the way left of a monster that has none. */
const NO_WAY_METRES = 1e5;

/** Lower is better. */
function rankOf(horde: Horde, slot: number, ranking: MonsterRanking, squared: number): number {
  if (ranking === 'closest') return squared;
  const rank = ranking === 'strongest' ? -horde.health[slot] : Math.min(horde.wayLeft[slot], NO_WAY_METRES);
  return rank + squared * TIE_BREAK_PER_SQUARE_METRE;
}

/**
 * The slot of the best living monster within `range` of a point, as seen from above, or -1. It allocates nothing, and
 * `accept` is asked only about a monster that would beat the best so far.
 */
export function findMonster(
  { horde }: World,
  at: Vec3,
  range: number,
  ranking: MonsterRanking,
  accept?: (slot: number) => boolean,
): number {
  const { x, z, state, extent } = horde;
  const { nearby } = horde.motion;
  const { x: fromX, z: fromZ } = at;
  let count = 0;
  // A tower's range covers hundreds of the hash's cells, and reading the whole horde in a row is quicker than those.
  for (let slot = 0; slot < extent; slot++) {
    nearby[count] = slot;
    count += Number((x[slot] - fromX) ** 2 + (z[slot] - fromZ) ** 2 <= range * range);
  }
  let best = -1;
  let bestRank = Infinity;
  for (let index = 0; index < count; index++) {
    const slot = nearby[index];
    const rank = rankOf(horde, slot, ranking, (x[slot] - fromX) ** 2 + (z[slot] - fromZ) ** 2);
    if (rank >= bestRank || !isAlive(state[slot]) || (accept && !accept(slot))) continue;
    best = slot;
    bestRank = rank;
  }
  return best;
}
