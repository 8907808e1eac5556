import { MAX_REWIND_SECONDS } from '#shared/content/hero.ts';
import { lerp, type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { MONSTER_SLOTS, type MovingMonsters, stepAgeTicks } from '#shared/net/monster-columns.ts';
import { stepsOf } from './breeds.ts';

const FRAMES = stepsOf(MAX_REWIND_SECONDS) + 2;

interface Remembered extends MovingMonsters {
  readonly history: Float32Array;
}

/** A ring of frames, each with every slot's position after one of its steps. */
export function createHistory(): Float32Array {
  return new Float32Array(FRAMES * MONSTER_SLOTS * 3);
}

/** Where the frame that holds a tick begins. */
export function frameOf(tick: number): number {
  return ((Math.floor(tick / TICKS_PER_PATCH) + FRAMES) % FRAMES) * MONSTER_SLOTS * 3;
}

export function remember({ history, x, y, z }: Remembered, slot: number, frame: number): void {
  const at = frame + slot * 3;
  history[at] = x[slot];
  history[at + 1] = y[slot];
  history[at + 2] = z[slot];
}

/** Overwrites the whole of a slot's past with where it is now. */
export function forgetPast(horde: Remembered, slot: number): void {
  for (let frame = 0; frame < FRAMES; frame++) remember(horde, slot, frame * MONSTER_SLOTS * 3);
}

/** Where a monster was at a tick that is no later than `now` and within the rewind limit. */
export function positionAt(horde: Remembered, slot: number, tick: number, now: number): Vec3 {
  const age = stepAgeTicks(slot, tick);
  const { history, x, y, z, vx, vy, vz } = horde;
  if (tick - age + TICKS_PER_PATCH > now) {
    const seconds = age * TICK_SECONDS;
    return vec3(x[slot] + vx[slot] * seconds, y[slot] + vy[slot] * seconds, z[slot] + vz[slot] * seconds);
  }
  const before = frameOf(tick - age) + slot * 3;
  // Throws are judged before the horde steps, so a step that falls on this very tick is not in the ring yet.
  const pending = tick - age + TICKS_PER_PATCH === now;
  const after = frameOf(tick - age + TICKS_PER_PATCH) + slot * 3;
  const between = (axis: number, current: Float32Array): number =>
    lerp(history[before + axis], pending ? current[slot] : history[after + axis], age / TICKS_PER_PATCH);
  return vec3(between(0, x), between(1, y), between(2, z));
}
