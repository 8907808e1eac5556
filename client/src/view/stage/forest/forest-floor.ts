import type { Vale } from '#shared/content/hunt/vale.ts';
import { clamp } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { createTerrain, terrainHeight } from '#shared/world/terrain.ts';
import { MAP_SPAN } from '#client/art/shading/atmosphere.ts';
import { glslColour } from '#client/view/stage/glsl-colour.ts';
import { CHANNEL, paintGroundMap } from '#client/view/stage/ground-map.ts';
import type { GroundPaints } from '#client/view/stage/ground-material.ts';
import type { TopDownMap } from '#client/view/stage/top-down-map.ts';

/** The shade deepens from a little before the forest's edge to a few metres behind it. */
const CANOPY = { from: -3.5, run: 7, darkest: 0.72, sampleMetres: 4 } as const;

export const FOREST_GRASS = [0x58a848, 0xc0d860] as const;

/** Moss, earth and flagstones, with moss creeping over the stones and narrow bamboo leaves blown across them all. */
export const FOREST_PAINTS: GroundPaints = {
  lush: 0x2f6a3c,
  pale: 0x6c9c40,
  dry: 0x94b048,
  earth: 0x9c7c58,
  finish: /* glsl */ `
    float mossy = smoothstep(0.58, 0.7, broad.b * 0.45 + patches.b * 0.35 + grain.b * 0.2 + (1.0 - plan.r) * 0.2);
    colour = mix(colour, ${glslColour(0x588c3c)} * (0.8 + 0.3 * grain.a), mossy * paved * 0.85);
    vec4 leaf = noise4(floor(place * 2.6));
    vec2 lie = vec2(cos(leaf.r * PI2), sin(leaf.r * PI2));
    vec2 onLeaf = mat2(lie.x, -lie.y, lie.y, lie.x) * (fract(place * 2.6) - 0.35 - leaf.gb * 0.3);
    float litter = step(abs(onLeaf.x) * 3.0 + abs(onLeaf.y) * 13.0, 1.0) * step(leaf.a, 0.1 + patches.a * 0.45 + plan.b * 0.5);
    colour = mix(colour, mix(${glslColour(0xdcc478)}, ${glslColour(0x8ca848)}, leaf.g), litter * 0.85);
  `,
};

/** The ground map, darkened under the bamboo. */
export function paintForestFloor(level: Level, vale: Vale): TopDownMap {
  const { from, run, darkest, sampleMetres } = CANOPY;
  const map = paintGroundMap(level);
  // Asking the vale about every texel would take a second.
  const depths = createTerrain(MAP_SPAN / sampleMetres, sampleMetres, (x, z) => vale.depthAt({ x, z }));
  const middle = { x: 0, z: 0 };
  map.paint(CHANNEL.shade, middle, middle, MAP_SPAN / 2, (x, z, old) =>
    Math.max(old, darkest * clamp((terrainHeight(depths, x, z) - from) / run, 0, 1)),
  );
  return map;
}
