import type { World } from '#server/sim/world.ts';
import { MAX_REWIND_SECONDS } from '#shared/content/hero.ts';
import { clamp, length2, type Vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { BREEDS } from './breeds.ts';
import { positionAt } from './history.ts';

/** No monster crosses the ground faster than this, walking or leaping. */
const TOP_SPEED = 10;

/** A thick ray, cast at the horde as it stood at `tick`. */
export interface HordeRay {
  readonly from: Vec3;
  readonly direction: Vec3;
  readonly reach: number;
  readonly radius: number;
  readonly tick: number;
}

export interface MonsterHit {
  readonly slot: number;
  readonly distance: number;
}

/** How far along the ray it enters an upright cylinder, if it does. */
function entryDistance(ray: HordeRay, feet: Vec3, bodyRadius: number, height: number): number | undefined {
  const { from, direction, reach, radius } = ray;
  const x = feet.x - from.x;
  const z = feet.z - from.z;
  const level = direction.x ** 2 + direction.z ** 2;
  const outside = x * x + z * z - (bodyRadius + radius) ** 2;
  let enter = 0;
  let leave = reach;
  if (level > 1e-9) {
    const towards = x * direction.x + z * direction.z;
    const spread = towards * towards - level * outside;
    if (spread < 0) return undefined;
    enter = Math.max(enter, (towards - Math.sqrt(spread)) / level);
    leave = Math.min(leave, (towards + Math.sqrt(spread)) / level);
    // The ray's thickness must not carry it through the wall at which it ends, nor one at its thrower's back.
    const nearest = towards / level;
    if (nearest - bodyRadius > reach || (nearest < 0 && length2(x, z) > bodyRadius)) return undefined;
  } else if (outside > 0) {
    return undefined;
  }
  const low = feet.y - from.y;
  const high = low + height + radius;
  if (Math.abs(direction.y) > 1e-9) {
    enter = Math.max(enter, Math.min(low / direction.y, high / direction.y));
    leave = Math.min(leave, Math.max(low / direction.y, high / direction.y));
  } else if (low > 0 || high < 0) {
    return undefined;
  }
  return enter < leave ? enter : undefined;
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
    const { radius, height } = BREEDS[horde.kind[slot]];
    const distance = entryDistance(ray, positionAt(horde, slot, tick, now), radius, height);
    if (distance !== undefined) hits.push({ slot, distance });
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
