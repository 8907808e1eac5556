import { feetAt } from '#server/sim/horde/queries.ts';
import type { World } from '#server/sim/world.ts';
import { PROPS } from '#shared/content/props.ts';
import { distance, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { definitionOf } from '#shared/net/monster-columns.ts';

/** Of a monster's height. */
const HEART_SHARE = 0.65;

/** Where blows land on a monster, as it stood at a tick. */
export function heartOf(world: World, slot: number, tick: number = world.tick): Vec3 {
  return raised(feetAt(world, slot, tick), definitionOf(world.horde, slot).height * HEART_SHARE);
}

export function isExposed(world: World, from: Vec3, slot: number, tick?: number): boolean {
  return !world.site.physics.isBlocked(from, heartOf(world, slot, tick));
}

/** The standing props that reach into a sphere with nothing before them, and the point of each that faces its middle. */
export function propsInReach({ site }: World, from: Vec3, radius: number): { index: number; at: Vec3 }[] {
  return site.physics.near(from, vec3(radius, radius, radius)).flatMap((body) => {
    if (body.owner.type !== 'prop') return [];
    const { kind, at } = site.level.props[body.owner.index];
    const hit = site.physics.castBetween(from, raised(at, PROPS[kind].half.y));
    return hit?.body === body && distance(from, hit.point) <= radius
      ? [{ index: body.owner.index, at: hit.point }]
      : [];
  });
}
