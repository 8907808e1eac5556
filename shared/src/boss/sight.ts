import { BOSS, BOSS_PHASES } from '#shared/content/boss.ts';
import { HERO } from '#shared/content/hero.ts';
import {
  angleBetween,
  anglesTo,
  clamp,
  directionTo,
  distance,
  dot,
  flatDistance,
  offsetTo,
  pointAlong,
  raised,
  type Vec3,
} from '#shared/core/math.ts';
import { type Character, chestOf, Mode } from '#shared/player/body.ts';
import { fromFrame } from '#shared/world/frame.ts';
import { type Hold, holdPoint, isThere } from '#shared/world/hold.ts';
import { BOSS_RIDE, moverOf } from '#shared/world/mover.ts';
import type { Physics } from '#shared/world/physics.ts';
import type { Site } from '#shared/world/site.ts';
import type { Lair } from './act.ts';
import type { BossBody } from './body.ts';
import { type BossPose, eyesOf } from './pose.ts';

/** From a step below its floor to above its horns. */
const LAIR_HEIGHTS = [-1, 20] as const;

/** Above its floor: the holds that a jump can catch. */
const CATCHABLE = { lowest: 2.1, highest: 3.9 } as const;

export function isInLair({ at }: Lair, feet: Vec3): boolean {
  const height = feet.y - at.y;
  return flatDistance(at, feet) <= BOSS.lairRadius && height >= LAIR_HEIGHTS[0] && height <= LAIR_HEIGHTS[1];
}

/** Hanging on it, or standing on top of it. */
export function isOnBoss({ ride }: Readonly<Character>): boolean {
  return ride === BOSS_RIDE;
}

/** Whether nothing but the giant itself is between two points. */
export function isOpenBetween(physics: Physics, from: Vec3, to: Vec3): boolean {
  return !physics.isBlocked(from, to, (body) => moverOf(body) !== BOSS_RIDE);
}

/** `unseen` is behind it, under its chin or on it. */
export type Exposure = 'exposed' | 'covered' | 'unseen';

export function exposureOf(physics: Physics, pose: BossPose, hero: Readonly<Character>): Exposure {
  const { halfAngle, blindWithin } = BOSS.gaze;
  if (!isOpenBetween(physics, eyesOf(pose), raised(hero, HERO.height - HERO.radius))) return 'covered';
  const isAhead = Math.abs(angleBetween(pose.yaw, anglesTo(pose, hero).yaw)) <= halfAngle;
  return isAhead && !isOnBoss(hero) && flatDistance(pose, hero) > blindWithin ? 'exposed' : 'unseen';
}

/** Where the seal of a phase is. */
export function sealPoint(body: BossBody, phase: number, clock: number): Vec3 {
  return fromFrame(body.frameAt(clock), BOSS_PHASES[phase].seal);
}

/** `seal` is in the trunk's space, here and below. */
export function isOnSealSide(seal: Vec3, { outZ }: Hold): boolean {
  return outZ * Math.sign(seal.z) > 0.5;
}

/** Anyone's crystals that lead to a seal. */
export function holdsTo({ holds }: Site, seal: Vec3, seenTick: number): Hold[] {
  return [...holds.values()].filter(
    (hold) => hold.mover === BOSS_RIDE && isThere(hold, seenTick) && isOnSealSide(seal, hold),
  );
}

/** Those of them that can be caught from the floor, the highest first. */
export function catchableHolds(site: Site, { lair }: BossBody, seal: Vec3, clock: number, seenTick: number): Hold[] {
  const isCatchable = (hold: Hold): boolean => {
    const height = holdPoint(site, hold, clock).y - lair.at.y;
    return height > CATCHABLE.lowest && height < CATCHABLE.highest;
  };
  return holdsTo(site, seal, seenTick)
    .filter(isCatchable)
    .toSorted((a, b) => b.y - a.y);
}

/** Only someone who hangs from a crystal in the giant, beside the seal, can hurt it. */
export function reachesSeal(hero: Readonly<Character>, seal: Vec3): boolean {
  return hero.mode === Mode.Hang && isOnBoss(hero) && distance(chestOf(hero), seal) <= BOSS.seal.reach;
}

/** Whether a throw that flew between two points met a seal. */
export function passesSeal(from: Vec3, to: Vec3, seal: Vec3): boolean {
  const way = directionTo(from, to);
  const nearest = pointAlong(from, way, clamp(dot(offsetTo(from, seal), way), 0, distance(from, to)));
  return distance(nearest, seal) <= BOSS.seal.radius;
}
