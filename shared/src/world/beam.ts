import type { Vec3 } from '#shared/core/math.ts';

/** The path of something thrown: a ray with a width and an end. */
export interface Beam {
  readonly from: Vec3;
  /** Unit. */
  readonly direction: Vec3;
  readonly reach: number;
  readonly radius: number;
}

/** How far along a beam it first touches an upright cylinder standing at (x, y, z), or -1 if it never does. */
export function beamEntry(
  beam: Beam,
  x: number,
  y: number,
  z: number,
  body: { radius: number; height: number },
): number {
  const { from, direction, reach, radius } = beam;
  const awayX = x - from.x;
  const awayZ = z - from.z;
  // Kept from zero, so that a beam that is exactly upright or exactly level needs no case of its own.
  const level = Math.max(1e-12, direction.x ** 2 + direction.z ** 2);
  const climb = direction.y || 1e-12;
  const nearest = (awayX * direction.x + awayZ * direction.z) / level;
  const slack = (body.radius + radius) ** 2 - (awayX ** 2 + awayZ ** 2 - nearest ** 2 * level);
  if (slack < 0) return -1;
  // The beam's width must not carry it through the wall at which it ends, nor one at its thrower's back.
  const behind = nearest < 0 && awayX ** 2 + awayZ ** 2 > body.radius ** 2;
  if (behind || nearest - body.radius > reach) return -1;
  const halfChord = Math.sqrt(slack / level);
  const atFeet = (y - from.y) / climb;
  const atHead = (y + body.height + radius - from.y) / climb;
  const entry = Math.max(0, nearest - halfChord, Math.min(atFeet, atHead));
  return entry <= Math.min(reach, nearest + halfChord, Math.max(atFeet, atHead)) ? entry : -1;
}
