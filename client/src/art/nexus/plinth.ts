import type { BufferGeometry, Material } from 'three';
import { NEXUS } from '#shared/content/defense.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import type { NexusUniforms } from './crystal.ts';

const STONE = 0x9a9dae;
const CLAW = 0x767b94;
const { radius: RADIUS } = NEXUS;

function drawPedestal(b: ShapeBuilder): void {
  b.loft(
    [
      { y: -0.4, radius: RADIUS },
      { y: 0.32, radius: RADIUS },
      { y: 0.36, radius: RADIUS - 0.22, paint: CLAW },
      { y: 0.68, radius: RADIUS - 0.26, paint: PALETTE.gold },
      { y: 0.76, radius: RADIUS - 0.34, paint: STONE },
      { y: 0.78, radius: 0.85 },
      { y: 1.1, radius: 0.62 },
      { y: 1.4, radius: 1.02, paint: PALETTE.gold },
      { y: 1.52, radius: 1.04 },
    ],
    { sides: 8, paint: STONE },
  );
  b.glowing(2, () => {
    b.loft(
      [
        { y: 0.47, radius: RADIUS - 0.22 },
        { y: 0.55, radius: RADIUS - 0.23 },
      ],
      { sides: 8, paint: PALETTE.nexus, open: true },
    );
    b.loft(
      [
        { y: 1.52, radius: 0.82 },
        { y: 1.54, radius: 0.8 },
      ],
      { sides: 8, paint: PALETTE.nexus },
    );
  });
}

/** A ring of runes let into the paving, flat enough to walk over. */
function drawRunes(b: ShapeBuilder): void {
  const [runes, y, inner, outer] = [16, 0.03, 2.3, 2.85];
  const half = Math.tan(Math.PI / runes);
  for (let rune = 0; rune < runes; rune++) {
    b.place({ turn: (rune / runes) * Math.PI * 2 }, () => {
      for (const z of [inner, outer])
        b.quad([-half * z, y, z], [-half * z, y, z + 0.04], [half * z, y, z + 0.04], [half * z, y, z], PALETTE.nexus);
      const [middle, size] = [(inner + outer) / 2 + 0.02, rune % 2 === 0 ? 0.17 : 0.08];
      b.quad(
        [0, y, middle - size],
        [-size * 0.6, y, middle],
        [0, y, middle + size],
        [size * 0.6, y, middle],
        PALETTE.nexus,
      );
    });
  }
}

/** An eight-sided altar with four gold-tipped claws, about the middle of its base. */
export function buildPlinth(): BufferGeometry {
  const b = new ShapeBuilder({ seed: 31 });
  drawPedestal(b);
  b.glowing(0.9, () => drawRunes(b));
  for (let claw = 0; claw < 4; claw++) {
    b.place({ turn: ((claw + 0.5) * Math.PI) / 2 }, () =>
      b.tube(
        [
          [0, 0.3, 1.15],
          [0, 1.3, 1.44],
          [0, 2.2, 1.46],
          [0, 3, 1.2],
        ],
        { radius: [0.32, 0.26, 0.18, 0], sides: 4, paint: [CLAW, CLAW, PALETTE.gold] },
      ),
    );
  }
  return b.toGeometry();
}

/** The runes go out with the crystal. */
export function createPlinthMaterial(atmosphere: Atmosphere, { shattered }: NexusUniforms): Material {
  const vertex = /* glsl */ `
    float lit = glow > 0.0 ? exp(-shattered) : 1.0;
    vGlow *= lit;
    vColor.rgb *= mix(0.1, 1.0, lit);
  `;
  return createWorldMaterial(atmosphere, {
    role: 'scenery',
    hooks: { uniforms: { shattered }, vertexHeader: 'uniform float shattered;', vertex },
  });
}
