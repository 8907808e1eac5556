import { clamp, type Vec3, vec3 } from '#shared/core/math.ts';

/** An edge that can be mantled although no wall stands under it: a smooth curve through these points. */
export interface MarkedLedge {
  readonly points: readonly Vec3[];
}

/** A point of the Catmull-Rom curve. `along` runs from 0 at the first point to `points.length - 1` at the last. */
export function ledgePoint({ points }: MarkedLedge, along: number): Vec3 {
  const last = points.length - 1;
  const span = Math.min(Math.floor(along), last - 1);
  const share = along - span;
  const [before, from, to, after] = [-1, 0, 1, 2].map((step) => points[clamp(span + step, 0, last)]);
  const blend = (axis: keyof Vec3): number => {
    const leaving = (to[axis] - before[axis]) / 2;
    const arriving = (after[axis] - from[axis]) / 2;
    const rise = to[axis] - from[axis];
    return (
      from[axis] +
      share * (leaving + share * (3 * rise - 2 * leaving - arriving + share * (leaving + arriving - 2 * rise)))
    );
  };
  return vec3(blend('x'), blend('y'), blend('z'));
}
