import type { Vec3 } from '#shared/core/math.ts';

/** What is ahead, as measured. It is all that detecting, choosing and playing know of one another. */
export interface Obstacle {
  /** The near top edge. */
  readonly ledge: Vec3;
  /** Of the top above the feet. */
  readonly height: number;
  /** Along the way of running. Infinity if it is deeper than anything that can be crossed. */
  readonly thickness: number;
  /** How far the ground beyond lies below the feet. Infinity if there is none in sight. */
  readonly drop: number;
  /** Free height above the top. */
  readonly headroom: number;
  /** Where the body fits standing on the top, if it does. */
  readonly standing: Vec3 | undefined;
  /** Where the body fits on the far side, if it does. */
  readonly landing: Vec3 | undefined;
}
