import type { World } from '#server/sim/world.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Horde } from './pool.ts';
import { END } from './spatial-hash.ts';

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
  const { x, z, hashes } = horde;
  let best = -1;
  let bestRank = Infinity;
  if (horde.alive === 0) return best;
  for (const hash of hashes) {
    const { first, next } = hash;
    const south = hash.lineOf(at.z + range);
    for (let row = hash.lineOf(at.z - range); row <= south; row++) {
      // Only the cells within range, or when the closest is wanted, those that could hold a closer one.
      const limit = ranking === 'closest' ? Math.min(range * range, bestRank) : range * range;
      const room = limit - hash.metresToLine(at.z, row) ** 2;
      if (room < 0) continue;
      const west = hash.lineOf(at.x - Math.sqrt(room));
      const east = hash.lineOf(at.x + Math.sqrt(room));
      for (let column = west; column <= east; column++) {
        for (let slot = first[hash.cellAt(column, row)]; slot !== END; slot = next[slot]) {
          const squared = (x[slot] - at.x) ** 2 + (z[slot] - at.z) ** 2;
          if (squared > range * range) continue;
          const rank = rankOf(horde, slot, ranking, squared);
          if (rank >= bestRank || (accept && !accept(slot))) continue;
          best = slot;
          bestRank = rank;
        }
      }
    }
  }
  return best;
}
