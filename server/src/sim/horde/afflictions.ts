import type { World } from '#server/sim/world.ts';
import { AFFLICTIONS, KNOCK_BACK } from '#shared/content/horde.ts';
import { length2, type Vec3, yawOf } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Affliction, type AfflictionKind, isAlive, MonsterState } from '#shared/net/monster-columns.ts';
import { glide, obstacleAhead } from './bats/glide.ts';
import { breedOf, STEP_SECONDS, stepsOf } from './breeds.ts';
import { halt, type Horde, Layer } from './pool.ts';
import { stride } from './stride.ts';

const ENDS = { fear: 'fearTick', rupture: 'ruptureTick', slow: 'slowTick' } as const;
const FEAR_IMMUNITY_TICKS = ticksOf(AFFLICTIONS.fearImmunitySeconds);

/** One in mid-leap has to land first. */
function canBeStopped({ state }: Horde, slot: number): boolean {
  return isAlive(state[slot]) && state[slot] !== MonsterState.Leap;
}

export function isAfflicted({ horde, tick }: World, slot: number, kind: AfflictionKind): boolean {
  return (horde.afflictions[slot] & Affliction[kind]) !== 0 && tick < horde[ENDS[kind]][slot];
}

/** Returns whether it took. A second rupture or slowing lasts until the later end, and a second fear does nothing. */
export function afflict(world: World, slot: number, kind: AfflictionKind, seconds: number): boolean {
  const { horde, tick } = world;
  if (!isAlive(horde.state[slot]) || !(seconds > 0)) return false;
  const ends = horde[ENDS[kind]];
  if (kind === 'fear') {
    if (breedOf(horde, slot).fearless || (ends[slot] > 0 && tick < ends[slot] + FEAR_IMMUNITY_TICKS)) return false;
    const state = horde.state[slot];
    if (state === MonsterState.Walk || state === MonsterState.WindUp) halt(horde, slot, MonsterState.Walk, 0);
  }
  ends[slot] = Math.max(ends[slot], tick + ticksOf(seconds));
  horde.afflictions[slot] |= Affliction[kind];
  return true;
}

export function expireAfflictions({ horde, tick }: World, slot: number): void {
  if (tick >= horde.fearTick[slot]) horde.afflictions[slot] &= ~Affliction.fear;
  if (tick >= horde.ruptureTick[slot]) horde.afflictions[slot] &= ~Affliction.rupture;
  if (tick >= horde.slowTick[slot]) horde.afflictions[slot] &= ~Affliction.slow;
}

/** Breaks its attack chain and leaves it open, as a parry does. */
export function staggerMonster({ horde }: World, slot: number): void {
  if (canBeStopped(horde, slot)) halt(horde, slot, MonsterState.Stagger, stepsOf(breedOf(horde, slot).staggerSeconds));
}

/** Sends it sliding away from a point, at `speed` over its mass. Walls and ledges stop it. */
export function knockBack({ horde }: World, slot: number, from: Vec3, speed: number): void {
  if (!canBeStopped(horde, slot) || !(speed > 0)) return;
  const knock = Math.min(KNOCK_BACK.maxSpeed, speed / breedOf(horde, slot).mass);
  const towards = yawOf(from.x - horde.x[slot], from.z - horde.z[slot]);
  horde.knockX[slot] = -Math.sin(towards) * knock;
  horde.knockZ[slot] = -Math.cos(towards) * knock;
  const state = horde.state[slot];
  const steps = stepsOf(knock / KNOCK_BACK.braking + KNOCK_BACK.recoverySeconds);
  if (state === MonsterState.Flinch || state === MonsterState.Stagger) {
    horde.timer[slot] = Math.max(horde.timer[slot], steps);
  } else if (state === MonsterState.Walk || knock >= KNOCK_BACK.interruptSpeed) {
    halt(horde, slot, MonsterState.Flinch, steps);
    horde.yaw[slot] = towards;
  }
}

/** One step of a knock. */
export function slideBack(world: World, slot: number): void {
  const { horde, nav } = world;
  const { knockX, knockZ } = horde;
  const share = Math.max(0, 1 - (KNOCK_BACK.braking * STEP_SECONDS) / length2(knockX[slot], knockZ[slot]));
  horde.vx[slot] = knockX[slot] *= share;
  horde.vz[slot] = knockZ[slot] *= share;
  if (horde.layer[slot] !== Layer.Air) stride(nav.graph, horde, slot);
  else if (obstacleAhead(world, slot, 1)) horde.vx[slot] = horde.vz[slot] = knockX[slot] = knockZ[slot] = 0;
  else glide(world, slot);
}
