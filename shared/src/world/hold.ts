import { levelled, type Vec3, vec3 } from '#shared/core/math.ts';
import { fromFrame, turnOf } from './frame.ts';
import { carrierFrame, type Carriers } from './mover.ts';

/** A hold's `untilTick` while nothing has removed it. */
export const FOR_EVER: number = 2 ** 32 - 1;

/**
 * A crystal in a wall, placed in the frame of what carries it. It is announced before it can be used and kept a while
 * afterwards, so a step can judge it by the tick that its player saw, and prediction and server agree.
 */
export interface Hold extends Vec3 {
  /** The level unit direction out of the wall. */
  readonly outX: number;
  readonly outZ: number;
  /** The index of the mover that it rides, `BOSS_RIDE`, or -1. */
  readonly mover: number;
  /** Of its thrower. */
  readonly seat: number;
  readonly fromTick: number;
  untilTick: number;
}

export function isThere({ fromTick, untilTick }: Hold, seenTick: number): boolean {
  return seenTick >= fromTick && seenTick < untilTick;
}

/** Where a crystal is lodged, whether or not the server has made a hold of it yet. */
export type Lodged = Pick<Hold, 'x' | 'y' | 'z' | 'outX' | 'outZ' | 'mover'>;

export function holdPoint(site: Carriers, hold: Lodged, clock: number): Vec3 {
  return hold.mover < 0 ? vec3(hold.x, hold.y, hold.z) : fromFrame(carrierFrame(site, hold.mover, clock), hold);
}

/** The unit direction out of the wall, which is level unless the wall's carrier leans. */
export function holdNormal(site: Carriers, { outX, outZ, mover }: Lodged, clock: number): Vec3 {
  return fromFrame(turnOf(carrierFrame(site, mover, clock)), vec3(outX, 0, outZ));
}

export function holdOut(site: Carriers, hold: Lodged, clock: number): Vec3 {
  return levelled(holdNormal(site, hold, clock));
}
