import { clamp, length2, type Vec2 } from '#shared/core/math.ts';
import type { Level, Paving } from './level.ts';
import type { Surface } from './solid.ts';

export function path(surface: Surface, radius: number, points: readonly Vec2[]): Paving[] {
  return points.slice(1).map((to, index) => ({ from: points[index], to, radius, surface }));
}

export function disc(surface: Surface, radius: number, center: Vec2): Paving {
  return { from: center, to: center, radius, surface };
}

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
