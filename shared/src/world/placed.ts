import type { Vec3 } from '#shared/core/math.ts';
import { prism, type Solid, type Surface, toWorld, type Trait } from './solid.ts';

/** A thing that stands in a level, with a space of its own. */
export interface Placed {
  /** The origin of that space: the middle of its base, unless its kind says otherwise. */
  readonly at: Vec3;
  /** Its front faces +Z at yaw 0, and its length runs along X. */
  readonly yaw: number;
}

/** A box that is measured in a thing's own space. */
export function boxIn(
  { at, yaw }: Placed,
  surface: Surface,
  center: Vec3,
  half: Vec3,
  traits?: readonly Trait[],
): Solid {
  return { shape: 'box', center: toWorld(at, yaw, center), half, yaw, surface, traits };
}

/** The convex body between two rings of a thing's own space. */
export function hullIn(
  { at, yaw }: Placed,
  surface: Surface,
  [bottom, top]: readonly [Vec3[], Vec3[]],
  traits?: readonly Trait[],
): Solid {
  const place = (ring: Vec3[]): Vec3[] => ring.map((corner) => toWorld(at, yaw, corner));
  return { shape: 'hull', mesh: prism(place(bottom), place(top)), surface, traits };
}
