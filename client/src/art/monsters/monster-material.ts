import { Color, type Material, type Texture } from 'three';
import { BAKED_BONES_GLSL } from '#client/art/rig/bake.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { TIER_COLOURS } from './monster-look.ts';

/**
 * What the shader knows of each monster:
 * - `placing`: x, y, z and yaw.
 * - `playing`: its row of the baked clips, the row that it is fading from, that row's share, and its scale.
 * - `showing`: hit flash, tier, a random number of its own, and how far it has burnt away.
 */
export const MONSTER_ATTRIBUTES: readonly string[] = ['placing', 'playing', 'showing'];

const HEADER = /* glsl */ `
${BAKED_BONES_GLSL}
uniform vec3 tierColours[${TIER_COLOURS.length}];
attribute vec4 placing, playing, showing;
attribute float bone, armour;
const vec3 HIT_FLASH = vec3(1.7, 1.4, 0.9);
const vec3 EMBER = vec3(2.0, 0.85, 0.05);
`;

const VERTEX = /* glsl */ `
// Each part chars, glows and shrivels towards its joint at a moment of its own.
float burnt = clamp(showing.w * 1.5 - fract(bone * 0.618 + showing.z) * 0.5, 0.0, 1.0);
vec4 local = vec4(position * (1.0 - burnt * burnt), 1.0);
vec3 posed = local * boneAt(bone, playing.x);
if (playing.z > 0.0) posed = mix(posed, local * boneAt(bone, playing.y), playing.z);
posed.y += burnt * burnt * 0.5;
posed *= playing.w * (1.0 + showing.x * 0.06);
float sine = sin(placing.w), cosine = cos(placing.w);
transformed = placing.xyz + vec3(posed.x * cosine + posed.z * sine, posed.y, posed.z * cosine - posed.x * sine);

vec3 complexion = vec3(0.8, 0.78, 0.85) + vec3(0.32, 0.42, 0.34) * fract(showing.z * vec3(7.0, 31.0, 57.0));
vColor.rgb *= mix(glow > 0.0 ? vec3(1.0) : complexion, tierColours[int(showing.y)], armour);
vColor.rgb *= 1.0 - 0.85 * min(1.0, showing.w * 3.0);
vGlow += armour * 0.15;
vFlash = burnt > 0.0 ? vec4(EMBER, smoothstep(0.1, 0.9, burnt)) : vec4(HIT_FLASH, showing.x * showing.x * 0.55);
`;

export function createMonsterMaterial(atmosphere: Atmosphere, bakedBones: Texture): Material {
  const uniforms = {
    bakedBones: { value: bakedBones },
    tierColours: { value: TIER_COLOURS.map((hex) => new Color(hex)) },
  };
  return createWorldMaterial(atmosphere, {
    role: 'monster',
    hooks: { uniforms, vertexHeader: HEADER, vertex: VERTEX },
  });
}
