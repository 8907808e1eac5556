import { pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Level } from './level.ts';
import { moverOffset } from './mover.ts';

/** A hold's `untilTick` while nothing has removed it. */
export const FOR_EVER: number = 2 ** 32 - 1;

/**
 * A crystal in a wall, placed as if its mover were at rest. It is announced before it can be used and kept a while
 * afterwards, so a step can judge it by the tick that its player saw, and prediction and server agree.
 */
export interface Hold extends Vec3 {
  /** The level unit direction out of the wall. */
  readonly outX: number;
  readonly outZ: number;
  /** The index of the mover that it rides, or -1. */
  readonly mover: number;
  /** Of its thrower. */
  readonly seat: number;
  readonly fromTick: number;
  untilTick: number;
}

export function isThere({ fromTick, untilTick }: Hold, seenTick: number): boolean {
  return seenTick >= fromTick && seenTick < untilTick;
}

export function holdPoint({ movers }: Level, hold: Hold, clock: number): Vec3 {
  return hold.mover < 0 ? vec3(hold.x, hold.y, hold.z) : pointAlong(hold, moverOffset(movers[hold.mover], clock), 1);
}
