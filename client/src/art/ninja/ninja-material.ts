import type { Material, Texture } from 'three';
import { VEINS_GLSL } from '#client/art/effects/curse.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createShadowMaterial } from '#client/art/shading/shadow-material.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';

/**
 * What the shader knows of each ninja:
 * - `wearing`: its dye, and its row of the bones' texture, which holds a matrix in world space for each bone.
 * - `feeling`: its flash of pain, how solid it is, and how far Curse Armour covers it.
 */
export const NINJA_ATTRIBUTES: readonly string[] = ['wearing', 'feeling'];

const SKIN = /* glsl */ `
uniform highp sampler2D bones;
attribute vec4 wearing;
attribute vec3 joint;

vec3 carriedBy(float bone) {
  ivec2 at = ivec2(bone * 4.0, wearing.w);
  return mat4x3(
    texelFetch(bones, at, 0).xyz,
    texelFetch(bones, at + ivec2(1, 0), 0).xyz,
    texelFetch(bones, at + ivec2(2, 0), 0).xyz,
    texelFetch(bones, at + ivec2(3, 0), 0).xyz
  ) * vec4(position, 1.0);
}

vec3 skinned() {
  return mix(carriedBy(joint.x), carriedBy(joint.y), joint.z);
}
`;

const VARYINGS = 'varying vec3 vCloth;\nflat varying float vSolidity, vCursed;';

const VERTEX = /* glsl */ `
transformed = skinned();
vColor.rgb *= mix(vec3(1.0), wearing.rgb, dyed);
vFlash = vec4(1.6, 0.22, 0.12, feeling.x * 0.32);
vCloth = position + joint.x * 0.37;
vSolidity = feeling.y;
vCursed = feeling.z;
`;

/** Fading by dither keeps the ninja opaque, so that its own insides never show through. */
const SURFACE =
  'if (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) > vSolidity) discard;';

/** The fill that lifts indigo out of the night would make pale cloth bloom like a lamp. */
const LIGHT = /* glsl */ `
if (vGlow < 0.5) outgoingLight /= max(1.0, 0.3 + 0.9 * max(outgoingLight.r, max(outgoingLight.g, outgoingLight.b)));
if (vCursed > 0.01 && vGlow < 0.05) outgoingLight = mix(outgoingLight, veined(outgoingLight, vCloth * 7.0), vCursed);
`;

export function createNinjaMaterial(atmosphere: Atmosphere, bones: Texture): Material {
  return createWorldMaterial(atmosphere, {
    role: 'hero',
    hooks: {
      uniforms: { bones: { value: bones } },
      vertexHeader: `${SKIN}\nattribute vec4 feeling;\nattribute float dyed;\n${VARYINGS}`,
      vertex: VERTEX,
      fragmentHeader: `${VARYINGS}\n${VEINS_GLSL}`,
      surface: SURFACE,
      light: LIGHT,
    },
  });
}

export function createNinjaShadowMaterial(bones: Texture): Material {
  return createShadowMaterial({ bones: { value: bones } }, SKIN, 'vec3 transformed = skinned();');
}
