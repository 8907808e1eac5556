import { engage, windUpAtPiece } from '#server/sim/horde/attack.ts';
import { breedOf, STEP_SECONDS } from '#server/sim/horde/breeds.ts';
import { type Horde, paceOf, wait } from '#server/sim/horde/pool.ts';
import { isInReach, shoulderOf } from '#server/sim/horde/victims.ts';
import type { World } from '#server/sim/world.ts';
import { directionTo, distance, dot, pointAlong, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import { findBearing } from './bearing.ts';
import { flock, Flocking } from './flock.ts';
import { glide, obstacleAhead } from './glide.ts';

/** A bat keeps its velocity for this many steps before it steers again. */
const GLIDING_STEPS = 4;
/** With less than this share of its speed left to it by the others, it hovers. */
const START_SHARE = 0.45;
/** After hovering this many times running, it turns on any piece that it is up against. */
const JAMMED_BALKS = 2;
/** It keeps to its line while the best one differs by less than this many metres a second, which saves bytes. */
const STEADY_SPEED = 0.35;

/** How many times a bat that is held up goes round the side before it settles, and the most that it climbs or sinks. */
const WHEEL = { tries: 16, rise: 0.8 } as const;

/** Returns false if it keeps the velocity that it had. */
function setVelocity({ horde }: World, slot: number, way: Vec3): boolean {
  const speed = paceOf(horde, slot) / Math.max(1, distance(vec3(), way));
  const change =
    (way.x * speed - horde.vx[slot]) ** 2 +
    (way.y * speed - horde.vy[slot]) ** 2 +
    (way.z * speed - horde.vz[slot]) ** 2;
  if (change < STEADY_SPEED ** 2) return false;
  horde.vx[slot] = way.x * speed;
  horde.vy[slot] = way.y * speed;
  horde.vz[slot] = way.z * speed;
  return true;
}

/** Sets off along a way, or along the surface that lies across it. Returns false if there is no room for either. */
function setOff(world: World, slot: number, way: Vec3, clearMetres: number): boolean {
  const { horde } = world;
  // Only the way itself is known to be clear, and not an older line beside it.
  const isOnWay = setVelocity(world, slot, way);
  if (isOnWay && clearMetres >= paceOf(horde, slot) * GLIDING_STEPS * STEP_SECONDS + 2 * horde.radius[slot])
    return true;
  const hit = obstacleAhead(world, slot, GLIDING_STEPS);
  if (!hit) return true;
  const along = pointAlong(way, hit.normal, -dot(way, hit.normal));
  if (dot(along, along) < START_SHARE ** 2) return false;
  setVelocity(world, slot, along);
  return !obstacleAhead(world, slot, GLIDING_STEPS);
}

/** Sets `way` round the side of those ahead, which spreads a swarm about its goal. Returns whether there is room. */
function wheel(horde: Horde, slot: number, direction: Vec3, way: Vec3): boolean {
  if (horde.flankTries[slot] >= WHEEL.tries) return false;
  horde.flankTries[slot]++;
  const hand = slot % 2 === 0 ? 1 : -1;
  const aside = directionTo(vec3(), vec3(direction.z * hand, horde.leaning[slot] * WHEEL.rise, -direction.x * hand));
  flock(horde, slot, Object.assign(way, aside));
  return dot(way, aside) >= START_SHARE;
}

/** Bites whatever is built straight ahead, if it is within reach. */
function gnaw(world: World, slot: number, from: Vec3, direction: Vec3): boolean {
  const { radius, reach } = breedOf(world.horde, slot);
  const owner = world.site.physics.castRay(from, direction, radius + 2 * reach)?.body.owner;
  if (!owner || !('slot' in owner)) return false;
  windUpAtPiece(world, slot, owner.slot, yawOf(direction.x, direction.z));
  return true;
}

/** A step between two decisions. Returns false, without taking it, once its goal is within reach. */
export function soar(world: World, slot: number): boolean {
  if (isInReach(world, slot, world.horde.goal[slot], true)) return false;
  glide(world, slot);
  return true;
}

/** One step of a bat that is free to act: it attacks, flies with the swarm or hovers. */
export function flap(world: World, slot: number): void {
  const { horde } = world;
  const from = shoulderOf(horde, slot);
  if (engage(world, slot)) return;
  const bearing = findBearing(world, slot, from);
  if (!bearing) return wait(horde, slot);
  const direction = directionTo(from, bearing.towards);
  horde.headingX[slot] = direction.x;
  horde.headingZ[slot] = direction.z;
  const mayGnaw = bearing.piece !== undefined || horde.balks[slot] >= JAMMED_BALKS;
  if (mayGnaw && gnaw(world, slot, from, direction)) return;
  const way = vec3(direction.x, direction.y, direction.z);
  const flocking = flock(horde, slot, way);
  if (flocking === Flocking.Alone && horde.balks[slot] === 0 && bearing.clearMetres > 0) horde.flankTries[slot] = 0;
  const hasRoom =
    flocking === Flocking.Overlapping || dot(way, direction) >= START_SHARE ** 2 || wheel(horde, slot, direction, way);
  if (!hasRoom || !setOff(world, slot, way, flocking === Flocking.Alone ? bearing.clearMetres : 0))
    return wait(horde, slot);
  horde.balks[slot] = 0;
  horde.timer[slot] = GLIDING_STEPS;
  glide(world, slot);
}
