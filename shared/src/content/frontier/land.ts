import { createNoise2D } from 'simplex-noise';
import { clamp, easeInOut, length2, lerp, type Vec2 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { Work } from '#shared/core/work.ts';
import { distanceToRoad } from '#shared/world/road.ts';
import { sculptTerrain, type Terrain } from '#shared/world/terrain.ts';
import { KEEP, LAND } from './plan.ts';

/** The keep's ground is level for this far outside its walls. */
const KEEP_MARGIN = 4;

/** 0 up to `from`, and 1 from `to` on, with no corner at either. */
export function rampBetween(value: number, from: number, to: number): number {
  return easeInOut(clamp((value - from) / (to - from), 0, 1));
}

function distanceToKeep(gateZ: number, x: number, z: number): number {
  return length2(Math.max(0, KEEP.gateX - x, x - KEEP.backX), Math.max(0, Math.abs(z - gateZ) - KEEP.halfWidth));
}

/** A valley that swells gently under the road, with hills away from it, level ground for the keep and a bank all round. */
export function sculptLand(random: Random, points: readonly Vec2[]): Work<Terrain> {
  const { swell, knolls, drifts, rim } = LAND;
  const noise = createNoise2D(() => random.next());
  const gateZ = points[points.length - 1].z;
  const road = { points };
  // Each layer reads the noise far from where the others do.
  const layer = ({ wavelength }: { wavelength: number }, x: number, z: number): number =>
    0.5 + 0.5 * noise(x / wavelength + wavelength, z / wavelength);
  return sculptTerrain(LAND.cells, LAND.cellSize, (x, z) => {
    const outside = rampBetween(Math.max(Math.abs(x), Math.abs(z)), rim.from, rim.to);
    if (outside === 1) return rim.height;
    const fromRoad = distanceToRoad(road, x, z);
    const hill = knolls.height * rampBetween(layer(knolls, x, z), 0.42, 1);
    const height =
      swell.height * layer(swell, x, z) +
      hill * rampBetween(fromRoad, knolls.from, knolls.to) +
      drifts.height * layer(drifts, x, z) * rampBetween(fromRoad, 0, knolls.from);
    const wild = rampBetween(distanceToKeep(gateZ, x, z), KEEP_MARGIN, KEEP_MARGIN + LAND.keepBlend);
    return lerp(height * wild, rim.height, outside);
  });
}
