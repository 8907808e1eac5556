import type { World } from '#server/sim/world.ts';
import { MAX_REWIND_SECONDS } from '#shared/content/hero.ts';
import { clamp, flatDistance, length2, type Vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { type Beam, beamEntry } from '#shared/world/beam.ts';
import { breedOf } from './breeds.ts';
import { feetOf } from './footing.ts';
import { positionAt } from './history.ts';

/** No monster crosses the ground faster than this, walking or leaping. */
const TOP_SPEED = 12;

/** A thick ray, cast at the horde as it stood at `tick`. */
export interface HordeRay extends Beam {
  readonly tick: number;
}

export interface MonsterHit {
  readonly slot: number;
  readonly distance: number;
}

function rewound(tick: number, now: number): number {
  return clamp(tick, now - ticksOf(MAX_REWIND_SECONDS), now);
}

/** The furthest that a monster can be from where it was. */
function travelSince(tick: number, now: number): number {
  return (now - tick + TICKS_PER_PATCH) * TICK_SECONDS * TOP_SPEED;
}

/** The living monsters on a ray, nearest first. One that had not emerged by then is not hit. */
export function monstersAlongRay({ horde, tick: now }: World, ray: HordeRay): MonsterHit[] {
  const { x, z, state, extent } = horde;
  const tick = rewound(ray.tick, now);
  const { x: fromX, z: fromZ } = ray.from;
  const level = length2(ray.direction.x, ray.direction.z);
  const alongX = level > 0 ? ray.direction.x / level : 1;
  const alongZ = level > 0 ? ray.direction.z / level : 0;
  const slack = horde.large.maxRadius + ray.radius + travelSince(tick, now);
  const furthest = ray.reach * level + slack;
  const hits: MonsterHit[] = [];
  for (let slot = 0; slot < extent; slot++) {
    const offsetX = x[slot] - fromX;
    const offsetZ = z[slot] - fromZ;
    if (Math.abs(offsetX * alongZ - offsetZ * alongX) > slack) continue;
    const along = offsetX * alongX + offsetZ * alongZ;
    if (along < -slack || along > furthest || !isAlive(state[slot]) || horde.bornTick[slot] > tick) continue;
    const feet = positionAt(horde, slot, tick, now);
    const distance = beamEntry(ray, feet.x, feet.y, feet.z, breedOf(horde, slot));
    if (distance >= 0) hits.push({ slot, distance });
  }
  return hits.sort((a, b) => a.distance - b.distance);
}

/** Where a monster's feet were at a tick, as far back as the rewind goes. */
export function feetAt({ horde, tick: now }: World, slot: number, tick: number): Vec3 {
  return positionAt(horde, slot, rewound(tick, now), now);
}

/** The living monsters whose bodies reach into a sphere, in slot order: as they stood at `tick`, if one is given. */
export function monstersInSphere(world: World, at: Vec3, radius: number, tick?: number): number[] {
  const { horde, tick: now } = world;
  const then = rewound(tick ?? now, now);
  const touches = (slot: number): boolean => {
    const breed = breedOf(horde, slot);
    const feet = tick === undefined ? feetOf(horde, slot) : positionAt(horde, slot, then, now);
    const across = Math.max(0, flatDistance(feet, at) - breed.radius);
    return horde.bornTick[slot] <= then && length2(across, at.y - clamp(at.y, feet.y, feet.y + breed.height)) <= radius;
  };
  const reach = tick === undefined ? radius : radius + travelSince(then, now);
  const near: number[] = [];
  for (const hash of horde.hashes) hash.near(at.x, at.z, reach, near);
  return near.filter(touches).sort((a, b) => a - b);
}
