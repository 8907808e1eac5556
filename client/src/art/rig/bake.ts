import { DataTexture, DataUtils, HalfFloatType, LinearFilter, Matrix4, RGBAFormat } from 'three';
import { BONE_COUNT, type Proportions, solveBones } from './biped.ts';
import { Clip, type ClipData } from './clip.ts';
import { createPose, resetPose, type Stance } from './pose.ts';

/** Rows of the texture that one clip takes, from its start to its end, both included. */
export const ROWS_PER_CLIP = 33;
const TEXELS_PER_BONE = 3;

/** `boneAt(bone, row)` gives a matrix that a point is multiplied into from the left. Rows may be fractional. */
export const BAKED_BONES_GLSL: string = /* glsl */ `
uniform sampler2D bakedBones;

mat3x4 boneAt(float bone, float row) {
  vec2 texel = 1.0 / vec2(textureSize(bakedBones, 0));
  vec2 first = vec2(bone * ${TEXELS_PER_BONE}.0 + 0.5, row + 0.5) * texel;
  return mat3x4(
    textureLod(bakedBones, first, 0.0),
    textureLod(bakedBones, first + vec2(texel.x, 0.0), 0.0),
    textureLod(bakedBones, first + vec2(texel.x * 2.0, 0.0), 0.0)
  );
}
`;

export interface Performer {
  readonly body: Proportions;
  readonly stance: Stance;
  readonly clips: readonly ClipData[];
}

/**
 * Poses figures through their clips once, so that a vertex shader can play them for thousands. The figures lie side by
 * side: each one's bones are numbered on from the last one's.
 */
export function bakeClips(figures: readonly Performer[]): DataTexture {
  const width = figures.length * BONE_COUNT * TEXELS_PER_BONE;
  const height = Math.max(...figures.map(({ clips }) => clips.length)) * ROWS_PER_CLIP;
  const bones = Array.from({ length: BONE_COUNT }, () => new Matrix4());
  const texels = new Uint16Array(width * height * 4);
  for (const [figure, { body, stance, clips }] of figures.entries()) {
    const pose = createPose(stance);
    for (const [index, clip] of clips.map((data) => new Clip(data)).entries()) {
      for (let row = 0; row < ROWS_PER_CLIP; row++) {
        resetPose(pose, stance);
        clip.apply(pose, row / (ROWS_PER_CLIP - 1));
        solveBones(pose, body, bones);
        let at = ((index * ROWS_PER_CLIP + row) * width + figure * BONE_COUNT * TEXELS_PER_BONE) * 4;
        for (const bone of bones) {
          const { elements } = bone.transpose();
          for (let i = 0; i < TEXELS_PER_BONE * 4; i++) texels[at++] = DataUtils.toHalfFloat(elements[i]);
        }
      }
    }
  }
  const texture = new DataTexture(texels, width, height, RGBAFormat, HalfFloatType);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
