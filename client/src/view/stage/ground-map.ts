import { length2 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { distanceToPaving } from '#shared/world/paving.ts';
import type { BoxSolid } from '#shared/world/solid.ts';
import type { Tree } from '#shared/world/structures.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import { MAP_SPAN } from '#client/art/shading/atmosphere.ts';
import type { Soil } from './ground-cover.ts';
import { TopDownMap } from './top-down-map.ts';

export const CHANNEL = { stone: 0, earth: 1, shade: 2, height: 3 } as const;
/** Stone and earth are a half at their edge, and run from none to full over this many metres. */
const EDGE_WIDTH = { stone: 1.2, earth: 2 } as const;
/** Feet wear the grass away this far beside stone. */
const VERGE = 0.1;
const CONTACT = { darkest: 0.85, reach: 0.9, reachPerMetre: 0.45, longest: 2.6 } as const;
const CROWN = { darkest: 0.5, reach: 3.4 } as const;

/** The height that an empty height channel stands for, and how much higher a full one is. */
function heightSpanOf({ heights }: Terrain): { lowest: number; span: number } {
  const lowest = heights.reduce((least, height) => Math.min(least, height));
  return { lowest, span: heights.reduce((most, height) => Math.max(most, height - lowest), 1) };
}

/** Plants stand where the ground map of this terrain says, and not below `waterline`. */
export function soilOf(terrain: Terrain, waterline = -1000): Soil {
  const { lowest, span } = heightSpanOf(terrain);
  return {
    header: 'uniform float soilLowest, soilSpan, waterline;\n',
    uniforms: { soilLowest: { value: lowest }, soilSpan: { value: span }, waterline: { value: waterline } },
    lookUp: /* glsl */ `
      vec4 plan = textureLod(groundMap, mapUv(root), 0.0);
      float soilY = soilLowest + plan.a * soilSpan;
      float fertile = step(waterline, soilY);
    `,
  };
}

export function paintContactShade(map: TopDownMap, { center, half, yaw }: BoxSolid): void {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  const reach = Math.min(CONTACT.reach + Math.min(half.x, half.z) * CONTACT.reachPerMetre, CONTACT.longest);
  const darkest = CONTACT.darkest * Math.min(1, 0.4 + Math.min(half.x, half.z));
  map.paint(CHANNEL.shade, center, center, length2(half.x, half.z) + reach, (x, z, old) => {
    const across = Math.abs((x - center.x) * cos - (z - center.z) * sin) - half.x;
    const along = Math.abs((x - center.x) * sin + (z - center.z) * cos) - half.z;
    const nearness = Math.max(0, 1 - length2(Math.max(across, 0), Math.max(along, 0)) / reach);
    return Math.max(old, darkest * nearness * nearness);
  });
}

function paintCrownShade(map: TopDownMap, { at, scale }: Tree): void {
  const reach = CROWN.reach * scale;
  map.paint(CHANNEL.shade, at, at, reach, (x, z, old) =>
    Math.max(old, CROWN.darkest * (1 - (length2(x - at.x, z - at.z) / reach) ** 2)),
  );
}

/** Red is stone, green is bare earth, blue is the shade at the foot of things, and alpha is the ground's height. */
export function paintGroundMap({ pavings, solids, structures, terrain }: Level): TopDownMap {
  const map = new TopDownMap();
  for (const paving of pavings) {
    const lay = (layer: keyof typeof EDGE_WIDTH, beyond: number): void =>
      map.paint(CHANNEL[layer], paving.from, paving.to, paving.radius + EDGE_WIDTH[layer], (x, z, old) =>
        Math.max(old, 0.5 - (distanceToPaving(paving, x, z) - beyond) / EDGE_WIDTH[layer]),
      );
    if (paving.surface === 'stone') lay('stone', 0);
    lay('earth', paving.surface === 'stone' ? VERGE : 0);
  }
  for (const solid of solids) {
    if (solid.shape !== 'box') continue;
    const standsOnGround = solid.center.y - solid.half.y <= terrainHeight(terrain, solid.center.x, solid.center.z);
    if (standsOnGround) paintContactShade(map, solid);
  }
  for (const structure of structures) if (structure.kind === 'tree') paintCrownShade(map, structure);
  const middle = { x: 0, z: 0 };
  const { lowest, span } = heightSpanOf(terrain);
  map.paint(CHANNEL.height, middle, middle, MAP_SPAN / 2, (x, z) => (terrainHeight(terrain, x, z) - lowest) / span);
  return map;
}
