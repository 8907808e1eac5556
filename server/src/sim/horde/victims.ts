import type { World } from '#server/sim/world.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { WALKER } from '#shared/content/horde.ts';
import { TOWER_BODY } from '#shared/content/towers.ts';
import { clamp, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import type { Body, Owner } from '#shared/world/physics.ts';
import { breedOf } from './breeds.ts';
import { type Horde, Target } from './pool.ts';

/** It closes to this share of its reach before it winds up, so that a small step back does not dodge the blow. */
export const CLOSING_SHARE = 0.7;
/** Blows start no further than this above the feet: under any ceiling that a monster can stand beneath. */
const SHOULDER = WALKER.headroom - 0.3;

/** The foot of the player, the Nexus or the tower that a monster means by `target`, if it is still there. */
export function bodyOf({ horde, site, nav }: World, slot: number, target: number): Vec3 | undefined {
  if (target >= 0) return horde.quarries[target]?.hero;
  if (target === Target.Nexus) return site.level.nexus;
  return target === Target.Tower ? nav.obstacles.towers.get(horde.tower[slot]) : undefined;
}

function sizeOf(target: number): { readonly radius: number; readonly height: number } {
  if (target >= 0) return HERO;
  return target === Target.Nexus ? NEXUS : TOWER_BODY;
}

export function bearingOf({ x, z }: Horde, slot: number, body: Vec3): number {
  return yawOf(body.x - x[slot], body.z - z[slot]);
}

/** Where its blows and arrows start. For a bat that is its middle. */
export function shoulderOf(horde: Horde, slot: number): Vec3 {
  const { flies, height } = breedOf(horde, slot);
  return vec3(horde.x[slot], horde.y[slot] + (flies ? height / 2 : SHOULDER), horde.z[slot]);
}

/** What it aims at: chest height, or for a bat at a building, as near its own height as the building goes. */
export function markOf(horde: Horde, slot: number, target: number, body: Vec3): Vec3 {
  const { flies, height } = breedOf(horde, slot);
  const top = sizeOf(target).height - height;
  const rise =
    flies && target < 0 ? clamp(horde.y[slot] + height / 2 - body.y, HERO.chestHeight, top) : HERO.chestHeight;
  return vec3(body.x, body.y + rise, body.z);
}

/** Whether a target is near enough to hit or shoot, walls aside. */
export function isInReach(world: World, slot: number, target: number, closing: boolean): boolean {
  const { horde } = world;
  const body = bodyOf(world, slot, target);
  if (!body) return false;
  const { radius, reach, height, bow, flies } = breedOf(horde, slot);
  const size = sizeOf(target);
  const range = radius + size.radius + (bow ? bow.rangeMetres : reach) * (closing ? CLOSING_SHARE : 1);
  const rise = body.y - horde.y[slot];
  const squared = (body.x - horde.x[slot]) ** 2 + (body.z - horde.z[slot]) ** 2;
  if (bow) return squared + rise * rise <= range * range;
  // A bat may bite a building from above. At a player it has to come down to where a blade can reach it.
  const depth = flies && target < 0 ? size.height + reach : size.height;
  return squared <= range * range && rise <= height + reach / 2 && rise >= -depth;
}

/** Whether a solid is the Nexus or the tower that is meant. */
export function isTarget(owner: Owner, target: number, tower: number): boolean {
  if (target === Target.Nexus) return owner.type === 'nexus';
  return target === Target.Tower && 'slot' in owner && owner.slot === tower;
}

/** Whether nothing solid stands between a monster and its target. */
export function hasClearLine(world: World, slot: number, target: number): boolean {
  const { horde, site } = world;
  const body = bodyOf(world, slot, target);
  if (!body) return false;
  const isInTheWay = ({ owner }: Body): boolean => !isTarget(owner, target, horde.tower[slot]);
  return !site.physics.isBlocked(shoulderOf(horde, slot), markOf(horde, slot, target, body), isInTheWay);
}
