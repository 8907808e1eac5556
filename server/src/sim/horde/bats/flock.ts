import type { Horde } from '#server/sim/horde/pool.ts';
import { END } from '#server/sim/horde/spatial-hash.ts';
import type { Vec3 } from '#shared/core/math.ts';

/** The gap between bodies at which a bat stops closing on another. */
const HEED_GAP = 0.5;
/** Less overlap than this is left alone, so that a swarm comes to rest. */
const TOLERATED_OVERLAP = 0.1;
/** The share of its speed at which it backs out of another. */
const PARTING_SHARE = 0.5;

export const Flocking = { Alone: 0, Turned: 1, Overlapping: 2 } as const;

/** Bends a bat's `way`, a share of its speed, round the bats about it. Returns the most that they did to it. */
export function flock({ air, x, y, z, radius }: Horde, slot: number, way: Vec3): number {
  const { first, next } = air;
  const span = radius[slot] + HEED_GAP + air.maxRadius;
  const west = air.lineOf(x[slot] - span);
  const east = air.lineOf(x[slot] + span);
  const south = air.lineOf(z[slot] + span);
  let flocking: number = Flocking.Alone;
  for (let row = air.lineOf(z[slot] - span); row <= south; row++) {
    for (let column = west; column <= east; column++) {
      for (let other = first[air.cellAt(column, row)]; other !== END; other = next[other]) {
        // The slots' difference parts two that are in the very same place.
        const offsetX = x[other] - x[slot] || (other - slot) * 1e-6;
        const offsetY = y[other] - y[slot];
        const offsetZ = z[other] - z[slot];
        const squared = offsetX * offsetX + offsetY * offsetY + offsetZ * offsetZ;
        const touching = radius[slot] + radius[other];
        if (squared >= (touching + HEED_GAP) ** 2 || other === slot) continue;
        const metres = Math.sqrt(squared);
        const overlaps = metres < touching - TOLERATED_OVERLAP;
        const closing = (way.x * offsetX + way.y * offsetY + way.z * offsetZ) / metres;
        const excess = (closing + (overlaps ? PARTING_SHARE : 0)) / metres;
        if (excess <= 0) continue;
        way.x -= excess * offsetX;
        way.y -= excess * offsetY;
        way.z -= excess * offsetZ;
        flocking = Math.max(flocking, overlaps ? Flocking.Overlapping : Flocking.Turned);
      }
    }
  }
  return flocking;
}
