import type { World } from '#server/sim/world.ts';
import { MAX_REWIND_SECONDS } from '#shared/content/hero.ts';
import { clamp, length2, type Vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { type Beam, beamEntry } from '#shared/world/beam.ts';
import { BREEDS } from './breeds.ts';
import { positionAt } from './history.ts';

/** No monster crosses the ground faster than this, walking or leaping. */
const TOP_SPEED = 10;

/** A thick ray, cast at the horde as it stood at `tick`. */
export interface HordeRay extends Beam {
  readonly tick: number;
}

export interface MonsterHit {
  readonly slot: number;
  readonly distance: number;
}

/** The living monsters on a ray, nearest first. One that had not emerged by then is not hit. */
export function monstersAlongRay({ horde, tick: now }: World, ray: HordeRay): MonsterHit[] {
  const { x, z, state, extent } = horde;
  const tick = clamp(ray.tick, now - ticksOf(MAX_REWIND_SECONDS), now);
  const { x: fromX, z: fromZ } = ray.from;
  const level = length2(ray.direction.x, ray.direction.z);
  const alongX = level > 0 ? ray.direction.x / level : 1;
  const alongZ = level > 0 ? ray.direction.z / level : 0;
  const slack = horde.large.maxRadius + ray.radius + (now - tick + TICKS_PER_PATCH) * TICK_SECONDS * TOP_SPEED;
  const furthest = ray.reach * level + slack;
  const hits: MonsterHit[] = [];
  for (let slot = 0; slot < extent; slot++) {
    const offsetX = x[slot] - fromX;
    const offsetZ = z[slot] - fromZ;
    if (Math.abs(offsetX * alongZ - offsetZ * alongX) > slack) continue;
    const along = offsetX * alongX + offsetZ * alongZ;
    if (along < -slack || along > furthest || !isAlive(state[slot]) || horde.bornTick[slot] > tick) continue;
    const feet = positionAt(horde, slot, tick, now);
    const distance = beamEntry(ray, feet.x, feet.y, feet.z, BREEDS[horde.kind[slot]]);
    if (distance >= 0) hits.push({ slot, distance });
  }
  return hits.sort((a, b) => a.distance - b.distance);
}

/** The living monsters whose bodies reach into a sphere, in slot order. */
export function monstersInSphere({ horde }: World, at: Vec3, radius: number): number[] {
  const touches = (slot: number): boolean => {
    const breed = BREEDS[horde.kind[slot]];
    const across = Math.max(0, length2(horde.x[slot] - at.x, horde.z[slot] - at.z) - breed.radius);
    return length2(across, at.y - clamp(at.y, horde.y[slot], horde.y[slot] + breed.height)) <= radius;
  };
  return [horde.small, horde.large]
    .flatMap((hash) => hash.near(at.x, at.z, radius))
    .filter(touches)
    .sort((a, b) => a - b);
}
