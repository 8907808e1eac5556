import { Color, type Material, type Texture } from 'three';
import { Affliction } from '#shared/net/monster-columns.ts';
import { VEINS_GLSL } from '#client/art/effects/curse.ts';
import { ATLAS_GLSL } from '#client/art/pieces/model-atlas.ts';
import { BAKED_BONES_GLSL } from '#client/art/rig/bake.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { Tell } from './monster-builder.ts';
import { TIER_COLOURS } from './monster-look.ts';
import { ELITE_BIT, UNPACK_GLSL } from './monster-packing.ts';

/**
 * Every instance that pulls its vertices from the atlas draws this many, so a model takes as many instances as it needs.
 * Larger slices mean fewer to write and upload, and more empty triangles at the end of each model.
 */
export const SLICE_VERTICES: number = 384 * 3;

const HEADER = /* glsl */ `
${BAKED_BONES_GLSL}
${ATLAS_GLSL}
uniform vec3 tierColours[${TIER_COLOURS.length}];
attribute vec4 placing, acting, part;
varying vec4 vVeins;
const vec3 HIT_FLASH = vec3(1.7, 1.4, 0.9);
const vec3 EMBER = vec3(2.0, 0.85, 0.05);
const vec3 HOT = vec3(1.5, 0.62, 0.06);
`;

const VERTEX = /* glsl */ `
${UNPACK_GLSL}
vec4 tags = part;
if (slice >= 0) {
  Corner corner = cornerAt(slice * ${SLICE_VERTICES} + gl_VertexID);
  tags = vec4(corner.partMiddle, corner.order);
  transformed = corner.place;
  vColor.rgb = corner.colour;
  vGlow = corner.glow;
}
float bone = tags.x, armour = tags.y;
bool isElite = (marks & ${ELITE_BIT}) > 0;
bool isHidden = (int(tags.z) >> tier & 1) > 0
  || tags.w == (wound > 0.3 ? ${Tell.Vanishes}.0 : ${Tell.Appears}.0);
vVeins = vec4(transformed + bone, (marks & ${Affliction.rupture}) > 0 ? 1.0 : 0.0);

// Each part chars, glows and shrivels towards its joint at a moment of its own.
float burnt = clamp(burning * 1.5 - fract(bone * 0.618 + quirk) * 0.5, 0.0, 1.0);
vec4 local = vec4(transformed * (isHidden ? 0.0 : 1.0 - burnt * burnt), 1.0);
vec3 posed = local * boneAt(bone, row);
if (fade > 0.0) posed = mix(posed, local * boneAt(bone, fadingRow), fade);
posed.y += burnt * burnt * 0.5;
posed *= scale * (1.0 + flash * 0.06);
float sine = sin(placing.w), cosine = cos(placing.w);
transformed = placing.xyz + vec3(posed.x * cosine + posed.z * sine, posed.y, posed.z * cosine - posed.x * sine);

vec3 complexion = vec3(0.8, 0.78, 0.85) + vec3(0.32, 0.42, 0.34) * fract(quirk * vec3(7.0, 31.0, 57.0));
// An elite is sooty, with its horns and armour alight.
bool isPale = armour == 0.0 && min(vColor.r, min(vColor.g, vColor.b)) > 0.5;
if (isElite) complexion = isPale ? vec3(1.2, 0.72, 0.16) : vec3(0.42, 0.36, 0.5);
vColor.rgb *= mix(vGlow > 0.0 ? vec3(1.0) : complexion, tierColours[tier], armour);
if ((marks & ${Affliction.fear}) > 0) vColor.rgb = mix(vColor.rgb, vec3(0.16, 0.13, 0.34), 0.7 * (1.0 - armour));
vColor.rgb *= 1.0 - 0.85 * min(1.0, burning * 3.0);
vGlow += armour * 0.2 + (isElite && (isPale || armour > 0.0) ? 0.8 : 0.0);
vFlash = burnt > 0.0 ? vec4(EMBER, smoothstep(0.1, 0.9, burnt)) : vec4(HIT_FLASH, flash * flash * 0.55);
if (tags.w == ${Tell.Heats}.0 && wound > 0.0) vFlash = vec4(HOT, wound * 0.7);
`;

/** An instance is either its geometry's model or a slice of some model in `atlas`. */
export function createMonsterMaterial(atmosphere: Atmosphere, bakedBones: Texture, atlas: Texture): Material {
  const uniforms = {
    bakedBones: { value: bakedBones },
    tierColours: { value: new Float32Array(TIER_COLOURS.flatMap((hex) => new Color(hex).toArray())) },
    atlas: { value: atlas },
  };
  return createWorldMaterial(atmosphere, {
    role: 'monster',
    hooks: {
      uniforms,
      vertexHeader: HEADER,
      vertex: VERTEX,
      fragmentHeader: `varying vec4 vVeins;\n${VEINS_GLSL}`,
      light: 'if (vVeins.w > 0.5) outgoingLight = veined(outgoingLight, vVeins.xyz * 4.5);',
    },
  });
}
