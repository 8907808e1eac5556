import type { BufferGeometry } from 'three';
import { TAU } from '#shared/core/math.ts';
import { Instances } from '#client/art/kit/instances.ts';
import { shade } from '#client/art/kit/palette.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { TURN_GLSL } from '#client/art/kit/turn-glsl.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';

const GRIP = { length: 0.4, radius: 0.085, rise: 0.3 } as const;
const SPURS = { spread: 1.15, scales: [1, 0.72, 0.9, 0.66, 0.82] } as const;
const GLOW = 1.1;

const VERTEX = /* glsl */ `
transformed = place.xyz + turnYaw(turnAbout(position * place.w, vec3(1.0, 0.0, 0.0), turn.y), turn.x);
// The dye is deepest at the root, and the tips stay nearly white.
vColor.rgb *= mix(paint.rgb, vec3(1.0), 0.55 * smoothstep(0.24, 0.42, length(position)));
vGlow *= 1.0 + 0.2 * sin(seconds * 2.6 + place.y * 3.0) + paint.w;
`;

function drawShard(b: ShapeBuilder): void {
  const { length, radius } = GRIP;
  const rings = [
    { y: -0.12, radius: radius * 0.6 },
    { y: length * 0.7, radius },
    { y: length, radius: 0 },
  ];
  b.loft(rings, { sides: 5, paint: shade(0xffffff, 0.85) });
}

/** One long shard to take hold of, pointing out along +Z and a little up, in a star of short ones. */
function buildHoldCrystal(): BufferGeometry {
  const b = new ShapeBuilder({ faceVariation: 0.3 });
  b.glowing(GLOW, () =>
    b.place({ turn: [Math.PI / 2 - GRIP.rise, 0, 0] }, () => {
      drawShard(b);
      for (const [spur, scale] of SPURS.scales.entries()) {
        b.place({ turn: [SPURS.spread, (spur / SPURS.scales.length) * TAU, 0], scale }, () => drawShard(b));
      }
    }),
  );
  return b.toGeometry();
}

/** Each instance is a place and a size, then a yaw and a tumble, then a colour and some extra glow. */
export function createHoldCrystals(atmosphere: Atmosphere, capacity: number): Instances {
  const hooks = { vertexHeader: `${TURN_GLSL}\nattribute vec4 place, turn, paint;`, vertex: VERTEX };
  const material = createWorldMaterial(atmosphere, { role: 'monster', hooks });
  return new Instances(buildHoldCrystal(), material, ['place', 'turn', 'paint'], capacity);
}
