import type { Material, Texture } from 'three';
import type { PickupKind } from '#shared/content/items.ts';
import { drawArrow } from '#client/art/effects/arrow.ts';
import { drawBlade, drawHilt } from '#client/art/ninja/katana.ts';
import { ATLAS_GLSL } from '#client/art/pieces/model-atlas.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { drawBolt, drawClaw, drawShard } from './claw.ts';
import { drawBomb, drawCaltrop, drawCaltropPouch } from './ordnance.ts';
import { drawEnergyPotion, drawHealingPotion } from './potions.ts';

/** Small solid things that fly, lie about or are carried. */
export type Thing = PickupKind | 'caltrop' | 'arrow' | 'bolt' | 'claw' | 'shard';

const ARROW_LENGTH = 1.3;

export const THING_MODELS: Readonly<Record<Thing, (builder: PartBuilder) => void>> = {
  bomb: drawBomb,
  caltrops: drawCaltropPouch,
  energyPotion: drawEnergyPotion,
  healingPotion: drawHealingPotion,
  // Point down, as if waiting to be drawn from the earth.
  weapon: (b) =>
    b.place({ at: [0, 1.1, 0], turn: [0, 0, Math.PI - 0.12], scale: [1.7, 1.2, 1.7] }, () => {
      drawHilt(b);
      drawBlade(b);
    }),
  caltrop: drawCaltrop,
  // With its point at the origin, as a bolt has.
  arrow: (b) => b.place({ at: [0, -ARROW_LENGTH, 0], scale: [1.5, 1, 1.5] }, () => drawArrow(b, ARROW_LENGTH)),
  bolt: drawBolt,
  claw: drawClaw,
  shard: drawShard,
};

/** The three columns of a thing's matrix and its place. The first two end in its slice's first vertex and its model's last. */
export const THING_ATTRIBUTES: readonly string[] = ['across', 'upward', 'ahead', 'place'];

const VERTEX = /* glsl */ `
Corner corner = cornerAt(min(int(across.w) + gl_VertexID, int(upward.w)));
transformed = place.xyz + mat3(across.xyz, upward.xyz, ahead.xyz) * corner.place;
vColor.rgb = corner.colour;
vGlow = corner.glow;
`;

export function createThingMaterial(atmosphere: Atmosphere, atlas: Texture): Material {
  const vertexHeader = `${ATLAS_GLSL}\nattribute vec4 ${THING_ATTRIBUTES.join(', ')};`;
  return createWorldMaterial(atmosphere, {
    role: 'hero',
    hooks: { uniforms: { atlas: { value: atlas } }, vertexHeader, vertex: VERTEX },
  });
}
