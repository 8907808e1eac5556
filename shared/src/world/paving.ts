import { clamp, length2 } from '#shared/core/math.ts';
import type { Level, Paving } from './level.ts';
import type { Surface } from './solid.ts';

/** How far a place lies outside a paving's edge; negative on the paving. */
export function distanceToPaving({ from, to, radius }: Paving, x: number, z: number): number {
  const runX = to.x - from.x;
  const runZ = to.z - from.z;
  const lengthSquared = runX * runX + runZ * runZ;
  const along = lengthSquared === 0 ? 0 : clamp(((x - from.x) * runX + (z - from.z) * runZ) / lengthSquared, 0, 1);
  return length2(x - from.x - runX * along, z - from.z - runZ * along) - radius;
}

/** What open ground is made of. */
export function surfaceAt(level: Pick<Level, 'pavings'>, x: number, z: number): Surface {
  return level.pavings.findLast((paving) => distanceToPaving(paving, x, z) <= 0)?.surface ?? 'grass';
}
