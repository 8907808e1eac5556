import { Mesh } from 'three';
import { STREAM } from '#shared/content/hunt/plan.ts';
import type { Level } from '#shared/world/level.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { CLIFF } from '#client/art/scenery/forest/waterside.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { glslColour } from '#client/view/stage/glsl-colour.ts';
import type { Soil } from '#client/view/stage/ground-cover.ts';
import type { StageContext } from '#client/view/stage/setting.ts';
import { STAGE_GLSL } from '#client/view/stage/stage-uniforms.ts';

/** The sheet of water reaches this far beyond the stream's bends, and the banks hide what is too much. */
const OVERHANG = 6;
const FALL = { drops: 6, halfWidth: 0.75, flare: 0.5, foot: 0.75, lip: 0.4 } as const;
const PAINTS = { shallow: 0x58c0a8, deep: 0x1c7c88, foam: 0xecfff8 } as const;

const surfaceOf = (soil: Soil): string => /* glsl */ `
  vec2 root = vWorld.xz;
  ${soil.lookUp}
  float isFalling = step(worldNormal.y, 0.9);
  vec2 flow = mix(vec2(root.x * 1.5, root.y * 0.55 - seconds * 0.9), vec2(root.x * 5.0, vWorld.y * 0.5 + seconds * 2.4), isFalling);
  float ripple = noise4(flow).r * 0.6 + noise4(flow * 2.3 + seconds * 0.3).g * 0.4;
  float depth = mix(vWorld.y - soilY, 0.2, isFalling);
  float foam = max(1.0 - smoothstep(0.02, 0.05, depth - ripple * 0.09), smoothstep(0.72, 0.75, ripple + isFalling * 0.24));
  vec3 water = mix(${glslColour(PAINTS.shallow)}, ${glslColour(PAINTS.deep)}, smoothstep(0.05, 0.4, depth + (0.5 - ripple) * 0.2));
  diffuseColor = vec4(mix(water, ${glslColour(PAINTS.foam)}, foam * 0.8), mix(0.74, 0.95, max(foam, isFalling)));
`;

/** The sky lies on it at a glancing angle. */
const SHEEN =
  'outgoingLight = mix(outgoingLight, fogFarColour, 0.5 * pow(1.0 - abs(dot(worldNormal, toCamera)), 4.0));';

/** In the frame of the cliff that it comes down. */
function drawFall(builder: ShapeBuilder): void {
  const { drops, halfWidth, flare, foot, lip } = FALL;
  const row = (drop: number): [Point, Point] => {
    const fallen = drop / drops;
    const [half, y] = [halfWidth + flare * fallen, (CLIFF.height + lip) * (1 - fallen ** 1.5)];
    const z = foot - (1 - fallen) * CLIFF.tiers * CLIFF.stepBack;
    return [
      [-half, y, z],
      [half, y, z],
    ];
  };
  for (let drop = 0; drop < drops; drop++) {
    const [upper, lower] = [row(drop), row(drop + 1)];
    builder.quad(lower[0], lower[1], upper[1], upper[0], PAINTS.foam);
  }
}

/** The stream, and the fall that feeds it down the lowest length of the cliff. */
export function createWater({ structures }: Level, soil: Soil, { atmosphere, uniforms }: StageContext): Mesh {
  const builder = new ShapeBuilder();
  const [xs, zs] = [STREAM.bends.map(({ x }) => x), STREAM.bends.map(({ z }) => z)];
  const [west, east] = [Math.min(...xs) - OVERHANG, Math.max(...xs) + OVERHANG];
  const [north, south] = [Math.min(...zs) - OVERHANG, Math.max(...zs) + OVERHANG];
  const y = STREAM.surface;
  builder.quad([west, y, north], [west, y, south], [east, y, south], [east, y, north], PAINTS.deep);
  const [{ at, yaw }] = structures.filter(({ kind }) => kind === 'cascade').toSorted((a, b) => a.at.y - b.at.y);
  builder.place({ at: [at.x, at.y, at.z], turn: yaw }, () => builder.glowing(0.25, () => drawFall(builder)));

  const hooks = {
    uniforms: { ...uniforms, ...soil.uniforms },
    fragmentHeader: STAGE_GLSL + soil.header,
    surface: surfaceOf(soil),
    light: SHEEN,
  };
  const material = createWorldMaterial(atmosphere, { role: 'ground', hooks });
  material.transparent = true;
  const water = new Mesh(builder.toGeometry(), material);
  water.receiveShadow = true;
  // Before the glows and sparks that hang over it.
  water.renderOrder = -1;
  return water;
}
