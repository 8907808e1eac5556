import type { DataTexture } from 'three';
import { length2, type Vec3 } from '#shared/core/math.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { SET_NAMES } from '#client/art/scenery/sets.ts';
import { TopDownMap } from './top-down-map.ts';

/** Its own cold light, and a wide warm one at night that keeps the fort and the fight round it readable. */
const NEXUS_POOLS = [
  { set: 'nexus', reach: 10, brightness: 0.95 },
  { set: 'wayLights', reach: 44, brightness: 0.62 },
] as const;

/** The light that every lamp throws, with each set in its own channel so that sets can be swapped for nothing. */
export function paintPoolMap(lamps: readonly Lamp[], nexus: Vec3 | undefined): DataTexture {
  const nexusPools = nexus ? NEXUS_POOLS.map((pool) => ({ ...pool, at: [nexus.x, nexus.y, nexus.z] })) : [];
  const map = new TopDownMap();
  for (const { at, set, reach, brightness } of [...lamps, ...nexusPools]) {
    const middle = { x: at[0], z: at[2] };
    map.paint(SET_NAMES.indexOf(set), middle, middle, reach, (x, z, old) => {
      const light = brightness * Math.max(0, 1 - length2(x - middle.x, z - middle.z) / reach);
      return old + light * (1 - old);
    });
  }
  return map.toTexture();
}
