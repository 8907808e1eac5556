import type { DataTexture } from 'three';
import { length2 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { distanceToPaving } from '#shared/world/paving.ts';
import type { BoxSolid } from '#shared/world/solid.ts';
import type { Tree } from '#shared/world/structures.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { MAP_SPAN } from '#client/art/shading/atmosphere.ts';
import { TopDownMap } from './top-down-map.ts';

const CHANNEL = { stone: 0, earth: 1, shade: 2, height: 3 } as const;
/** Stone and earth are a half at their edge, and run from none to full over this many metres. */
const EDGE_WIDTH = { stone: 1.2, earth: 2 } as const;
/** Feet wear the grass away this far beside stone. */
const VERGE = 0.1;
const CONTACT = { darkest: 0.85, reach: 0.9, reachPerMetre: 0.45, longest: 2.6 } as const;
const CROWN = { darkest: 0.5, reach: 3.4 } as const;

/** The height that a full height channel stands for. */
export const GROUND_MAP_HEIGHT = 2.5;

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
export function paintGroundMap({ pavings, solids, structures, terrain }: Level): DataTexture {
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
  map.paint(CHANNEL.height, middle, middle, MAP_SPAN / 2, (x, z) => terrainHeight(terrain, x, z) / GROUND_MAP_HEIGHT);
  return map.toTexture();
}
