import type { World } from '#server/sim/world.ts';
import { towerPivot } from '#shared/build/tower-aim.ts';
import type { Ray } from '#shared/content/towers.ts';
import { distance, type Vec3 } from '#shared/core/math.ts';
import { harmMonster } from './harm.ts';
import { monstersInLine } from './line-of-fire.ts';
import type { Tower } from './towers.ts';

/**
 * Burns the first thing on the way to a point for so long. What is left of the time when that dies goes to the one
 * behind, so no step is too long. Returns whether the beam met a monster.
 */
export function burn(world: World, tower: Tower, ray: Ray, point: Vec3, seconds: number): boolean {
  const hits = monstersInLine(world, tower, distance(towerPivot(tower), point), ray.beamRadius);
  let left = seconds;
  for (const { slot } of hits) {
    left -= harmMonster(world, tower, ray, slot, left);
    if (left <= 0) break;
  }
  return hits.length > 0;
}
