import { DODGE } from '#shared/content/weapons.ts';
import { mirrorKeys } from '#client/art/rig/clip.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { HeroClip } from './movement-clips.ts';
import { NINJA_STANCE } from './ninja-body.ts';

/** The sword hand when standing with the katana drawn. */
export const ON_GUARD: HeroClip = {
  seconds: 1,
  keys: [{ at: 0, rightHand: [-0.36, 0.14, 0.3], rightElbow: [-0.5, -0.6, -0.6] }],
};

/** Laid over any gait under focus: low, with the free hand up. */
export const WARY: HeroClip = {
  seconds: 1.1,
  loops: true,
  adds: true,
  keys: [
    { at: 0, hips: [0, -0.09, 0], chestTurn: [0.08, -0.2, 0], leftHand: [-0.08, 0.34, 0.2] },
    { at: 0.5, hips: [0, -0.11, 0], chestTurn: [0.11, -0.2, 0], leftHand: [-0.08, 0.32, 0.22] },
  ],
};

/** Over the right shoulder and down again, to draw the katana or to put it away. */
export const SWAP: HeroClip = {
  seconds: 0.36,
  keys: [
    { at: 0, chestTurn: [0.1, -0.1, 0], rightHand: [-0.32, 0.6, 0.1], rightElbow: [-0.6, 0.2, 0.7] },
    { at: 0.3, chestTurn: [0.16, -0.25, 0.08], rightHand: [-0.3, 0.76, -0.16] },
    { at: 0.65, chestTurn: [0.14, 0.15, 0], rightHand: [-0.58, 0.52, 0.3], rightElbow: [-0.6, -0.6, -0.2] },
    { at: 1, rightHand: [-0.42, 0.14, 0.26] },
  ],
};

/** Braced, with the blade across the face and the free hand behind it. */
export const GUARD_UP: HeroClip = {
  seconds: 1,
  keys: [
    {
      at: 0,
      hips: [0, 0.74, -0.04],
      hipsTurn: [0.1, -0.35, 0],
      chestTurn: [0.2, -0.1, 0],
      headTurn: [0.2, 0, 0],
      rightHand: [-0.32, 0.6, 0.4],
      leftHand: [0.24, 0.72, 0.42],
      rightElbow: [-0.8, -0.6, 0],
      leftElbow: [0.8, -0.6, 0],
      leftWrist: [-0.6, 0, 0],
      leftFoot: [0.27, 0.07, 0.3],
      rightFoot: [-0.3, 0.07, -0.34],
    },
  ],
};

/** The blade is flung out, and takes the blow with it. */
export const PARRY: HeroClip = {
  seconds: 0.42,
  keys: [
    { at: 0, chestTurn: [0.1, 0.25, 0], rightHand: [-0.2, 0.66, 0.46] },
    { at: 0.3, chestTurn: [-0.12, -0.5, -0.1], rightHand: [-0.62, 0.86, 0.24], leftHand: [0.55, 0.3, 0.2] },
    { at: 1, chestTurn: [0.1, -0.3, 0], rightHand: [-0.55, 0.72, 0.3], leftHand: [0.4, 0.45, 0.3] },
  ],
};

/** Driven back behind a guard. */
export const BLOCK: HeroClip = {
  seconds: 0.3,
  adds: true,
  keys: [
    {
      at: 0,
      hips: [0, -0.05, -0.1],
      chestTurn: [-0.2, 0, 0],
      rightHand: [0, -0.05, -0.12],
      leftHand: [0, -0.05, -0.12],
    },
    { at: 1, hips: [0, 0, 0], chestTurn: [0, 0, 0], rightHand: [0, 0, 0], leftHand: [0, 0, 0] },
  ],
};

/** Curled about the chest, which is what a tumble turns about. */
const TUCKED: Stance = {
  ...NINJA_STANCE,
  hips: [0, 1.12, -0.24],
  hipsTurn: [0.3, 0, 0],
  chestTurn: [0.85, 0, 0],
  headTurn: [1.2, 0, 0],
  leftHand: [0.24, 0.26, 0.36],
  rightHand: [-0.42, 0.26, 0.28],
  leftFoot: [0.13, 0.8, -0.06],
  rightFoot: [-0.13, 0.8, -0.1],
  leftAnkle: [0.9, 0, 0],
  rightAnkle: [0.9, 0, 0],
};
const CROUCHED: Stance = {
  ...NINJA_STANCE,
  hips: [0, 0.58, -0.05],
  chestTurn: [0.7, 0, 0],
  leftHand: [0.4, 0.2, 0.44],
};

const TUMBLE: HeroClip = {
  seconds: DODGE.seconds,
  keys: [
    { at: 0.15, ...TUCKED },
    { at: 0.65, ...TUCKED },
    { at: 1, ...CROUCHED },
  ],
};

const SLIDE_LEFT: HeroClip = {
  seconds: DODGE.seconds,
  keys: [
    {
      at: 0.15,
      hips: [0.2, 0.72, 0],
      hipsTurn: [0.15, 0, -0.4],
      chestTurn: [0.35, 0, -0.55],
      leftHand: [0.3, 0.35, 0.34],
      rightHand: [-0.72, 0.3, 0],
      leftFoot: [0.4, 0.3, 0.08],
      rightFoot: [-0.58, 0.16, -0.05],
      rightAnkle: [0.4, -0.4, -0.6],
    },
    {
      at: 0.75,
      hips: [0, 0.5, -0.05],
      hipsTurn: [0.2, 0, 0.15],
      chestTurn: [0.6, 0, 0.25],
      leftHand: [0.7, 0.45, 0.1],
      rightHand: [-0.4, 0.1, 0.35],
      leftFoot: [0.74, 0.07, 0.05],
      rightFoot: [-0.22, 0.07, -0.05],
      rightAnkle: [0, -0.4, 0],
    },
  ],
};

export interface DodgeForm {
  readonly clip: HeroClip;
  /** Turns head over heels: positive is forwards. */
  readonly somersaults: number;
  /** Metres by which the body is lowered meanwhile. */
  readonly sink: number;
}

/** By quarter turns to the left of straight ahead: a roll, a slide, a backflip and a slide. */
export const DODGES: readonly DodgeForm[] = [
  { clip: TUMBLE, somersaults: 1, sink: 0.72 },
  { clip: SLIDE_LEFT, somersaults: 0, sink: 0 },
  { clip: TUMBLE, somersaults: -1, sink: 0.1 },
  { clip: { ...SLIDE_LEFT, keys: mirrorKeys(SLIDE_LEFT.keys) }, somersaults: 0, sink: 0 },
];
