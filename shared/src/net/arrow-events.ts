import type { Vec3 } from '#shared/core/math.ts';

export type ArrowEvent =
  /** An archer has shot. The arrow flies straight, and stops at `to`: a wall, the ground or the end of its range. */
  | { type: 'arrow'; id: number; from: Vec3; to: Vec3; seconds: number }
  /** It has met a player, or a wall that was not there when it left. */
  | { type: 'arrowEnd'; id: number };
