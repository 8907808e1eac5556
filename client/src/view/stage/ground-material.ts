import { type Material, type Texture, Vector3 } from 'three';
import type { Vec3 } from '#shared/core/math.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { FLAGSTONE_SPAN } from './flagstone-map.ts';
import { glslColour } from './glsl-colour.ts';
import type { ReflectionUniforms } from './reflection.ts';
import { STAGE_GLSL, type StageUniforms } from './stage-uniforms.ts';

const HEADER = /* glsl */ `
${STAGE_GLSL}
uniform sampler2D flagstoneMap, reflectionMap;
uniform vec3 nexus;
uniform mat4 reflectionMatrix;
uniform bool hasReflection;

// The surface step leaves these for the light step.
vec3 flagstone;
vec4 grain;
float paved, bare;

// Round the Nexus the courses are laid in rings, in two bands that each hold a whole number of repeats.
vec3 flagstoneAt(vec2 place) {
  vec2 uv = (place - nexus.xz) / ${FLAGSTONE_SPAN}.0;
  vec2 acrossPixel = dFdx(uv), downPixel = dFdy(uv);
  float radius = length(uv);
  if (radius > 2.0) return textureGrad(flagstoneMap, uv, acrossPixel, downPixel).rgb;
  mat2 toRings = mat2(-uv.y, uv.x, uv.x, uv.y) / max(radius, 0.01);
  vec2 rings = vec2(atan(uv.y, uv.x) / PI2 * (radius < 1.0 ? 5.0 : 10.0), radius);
  vec3 stone = textureGrad(flagstoneMap, rings, toRings * acrossPixel, toRings * downPixel).rgb;
  return vec3(stone.rg, 0.55 + stone.b * 0.9);
}

// A ring that spreads from a raindrop, in some of the cells of a grid.
float rippleAt(vec2 place) {
  vec4 drop = noise4(floor(place));
  float age = fract(seconds * 1.1 + drop.r * 7.0);
  float radius = distance(fract(place), 0.35 + drop.gb * 0.3);
  return (1.0 - smoothstep(0.0, 0.03, abs(radius - age * 0.33))) * (1.0 - age) * step(1.0 - rain * 0.6, drop.a);
}

vec3 mirrored(vec2 wobble, float smear) {
  vec4 projected = reflectionMatrix * vec4(vWorld.x, 0.0, vWorld.z, 1.0);
  vec2 uv = projected.xy / projected.w * 0.5 + 0.5 + wobble;
  vec3 sum = vec3(0.0);
  for (int tap = -2; tap <= 2; tap++) sum += textureLod(reflectionMap, uv + vec2(0.0, float(tap) * smear), 0.0).rgb;
  return sum * 0.2;
}
`;

/** What a setting's three kinds of ground look like. */
export interface GroundPaints {
  readonly lush: number;
  readonly pale: number;
  readonly dry: number;
  readonly earth: number;
  /** GLSL that may change `colour` once the three are laid. */
  readonly finish?: string;
}

const MEADOW: GroundPaints = { lush: 0x4a6a34, pale: 0x8c943c, dry: 0xa8a044, earth: 0xa48662 };

const groundColour = ({ lush, pale, dry, earth, finish = '' }: GroundPaints): string => /* glsl */ `
  vec4 broad = noise4(place * 0.2);
  grain = noise4(place * 2.3);

  vec3 colour = mix(${glslColour(lush)}, ${glslColour(pale)}, smoothstep(0.25, 0.8, broad.r * 0.75 + grain.r * 0.25));
  // The tufts' own patches, so that the lawn keeps its colours beyond their reach.
  vec4 patches = noise4(place * 0.42);
  colour = mix(colour, ${glslColour(dry)}, smoothstep(0.45, 0.9, patches.g) * patches.r * 0.8) * (0.8 + 0.3 * grain.a);
  bare = smoothstep(0.42, 0.56, plan.g + (grain.g - 0.5) * 0.4);
  colour = mix(colour, ${glslColour(earth)} * (0.75 + 0.35 * grain.b), bare);

  // Each stone has its own threshold, so a street's edge is ragged with whole stones.
  paved = step(0.15 + flagstone.g * 0.6, plan.r);
  vec3 stone = mix(${glslColour(0x9a9498)}, ${glslColour(0xbcaa96)}, flagstone.b) * (0.56 + 0.34 * flagstone.g + 0.16 * grain.a + 0.2 * broad.g);
  vec3 joint = mix(${glslColour(0x4a4648)}, ${glslColour(0x46562f)}, smoothstep(0.5, 0.8, broad.b));
  colour = mix(colour, joint, smoothstep(0.5, 0.9, plan.r) * 0.9);
  colour = mix(colour, stone * (0.8 + 0.2 * flagstone.r), paved * smoothstep(0.1, 0.45, flagstone.r));
  ${finish}
`;

/** Declares `colour`: grass, earth or stone at `place`, by `plan` and `flagstone`. Sets `grain`, `paved` and `bare`. */
export const GROUND_COLOUR: string = groundColour(MEADOW);

const surfaceOf = (paints: GroundPaints): string => /* glsl */ `
  vec3 plan = texture(groundMap, mapUv(vWorld.xz)).rgb;
  flagstone = flagstoneAt(vWorld.xz);
  vec2 place = vWorld.xz;
  ${groundColour(paints)}
  float damp = mix(mix(1.0, 0.7, night), mix(0.55, 0.38, night), wetness * (0.6 + 0.4 * bare));
  diffuseColor.rgb = colour * (1.0 - plan.b * 0.7) * damp;
`;

const WET_LIGHT = /* glsl */ `
  if (wetness > 0.0) {
    // Puddles shrink as the ground dries, and the rises have none.
    float isLow = 1.0 - smoothstep(0.02, 0.25, vWorld.y);
    float depth = layeredNoise(vWorld.xz * 0.3) + (1.0 - flagstone.r) * 0.05 - (1.0 - wetness) * 0.35;
    float puddle = smoothstep(0.52, 0.6, depth) * isLow * bare;
    float ripple = rippleAt(vWorld.xz * 1.1);
    vec2 wobble = vec2((grain.r - 0.5) * 0.006, (flagstone.g - 0.5) * 0.03 * (1.0 - puddle)) + ripple * 0.006;

    // With no mirrored picture, the sky's colour and the lamps further along the line of sight stand in.
    vec3 seen = fogNearColour * 0.8 + lamplightAt(vWorld.xz - toCamera.xz * 2.5) * (0.1 + 0.2 * grain.g);
    if (hasReflection) seen = mix(seen, mirrored(wobble, mix(0.012, 0.003, puddle)), isLow);
    float gloss = mix(0.36 * flagstone.r * paved, 0.85, puddle) * (1.0 - 0.55 * toCamera.y) * wetness * mix(0.5, 1.0, night);
    outgoingLight = outgoingLight * (1.0 - 0.55 * puddle) + seen * gloss + ripple * puddle * ${glslColour(0x5f80b0)} * 0.55;
  }
`;

export function createGroundMaterial(
  atmosphere: Atmosphere,
  uniforms: StageUniforms & ReflectionUniforms,
  flagstoneMap: Texture,
  nexus: Vec3,
  paints: GroundPaints = MEADOW,
): Material {
  const material = createWorldMaterial(atmosphere, {
    role: 'ground',
    hooks: {
      uniforms: { ...uniforms, flagstoneMap: { value: flagstoneMap }, nexus: { value: new Vector3().copy(nexus) } },
      fragmentHeader: HEADER,
      surface: surfaceOf(paints),
      light: WET_LIGHT,
    },
  });
  material.vertexColors = false;
  return material;
}
