import { ROWS_PER_CLIP } from '#client/art/rig/bake.ts';
import { MOTIONS } from './monster-look.ts';

/**
 * What the shader knows of each monster. It is written and uploaded for every one in view on every frame, so it is small:
 * - `placing`: x, y, z and yaw.
 * - `acting`: its progress through its clip, and then `packPlaying`, `packShowing` and `packBuild`. Each of those is a
 *   whole number of 24 bits, which a float holds exactly.
 */
export const MONSTER_ATTRIBUTES: readonly string[] = ['placing', 'acting'];
/** Goes above the `Affliction` bits. */
export const ELITE_BIT = 8;
/** The clips up to this one loop. */
export const LAST_LOOP: number = MOTIONS.indexOf('run');

/** A share from 0 to 1, in six bits. */
const SHARE_STEPS = 63;
const ROW_STEPS = 8;
const SCALE_STEPS = 512;

function packShare(share: number): number {
  return (share * SHARE_STEPS + 0.5) | 0;
}

/** `fadingRow` is the row of the baked clips that it is fading from, and `fade` that row's share of its pose. */
export function packPlaying(clip: number, fadingRow: number, fade: number): number {
  return clip | (packShare(fade) << 5) | ((fadingRow * ROW_STEPS) << 11);
}

/** `quirk` is a random share of its own. `marks` are its `Affliction` bits and `ELITE_BIT`. */
export function packShowing(flash: number, burnt: number, quirk: number, marks: number): number {
  return packShare(flash) | (packShare(burnt) << 6) | (packShare(quirk) << 12) | (marks << 18);
}

/** To draw a slice of the atlas in place of the geometry, add one more than the slice's index. */
export function packBuild(scale: number, tier: number): number {
  return (tier << 9) | ((scale * SCALE_STEPS) << 12);
}

/** Statements that declare all that was packed. `slice` is -1 for none, and `wound` is how far it has wound up. */
export const UNPACK_GLSL: string = /* glsl */ `
ivec3 packs = ivec3(acting.yzw);
int clip = packs.x & 31, marks = packs.y >> 18, slice = (packs.z & 511) - 1, tier = packs.z >> 9 & 7;
vec4 shares = vec4(packs.xyyy >> ivec4(5, 0, 6, 12) & ${SHARE_STEPS}) / ${SHARE_STEPS}.0;
float fade = shares.x, flash = shares.y, burning = shares.z, quirk = shares.w;
float fadingRow = float(packs.x >> 11) / ${ROW_STEPS}.0, scale = float(packs.z >> 12) / ${SCALE_STEPS}.0;
float progress = clip <= ${LAST_LOOP} ? fract(acting.x) : clamp(acting.x, 0.0, 1.0);
float row = float(clip * ${ROWS_PER_CLIP}) + progress * ${ROWS_PER_CLIP - 1}.0;
float wound = clip >= ${MOTIONS.length} && (clip - ${MOTIONS.length} & 1) == 0 ? progress : 0.0;
`;
