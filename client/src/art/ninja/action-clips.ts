import { Bone, LEFT, RIGHT } from '#client/art/rig/biped.ts';
import { mirrorKeys } from '#client/art/rig/clip.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { HeroClip } from './movement-clips.ts';
import { NINJA_STANCE } from './ninja-body.ts';

/** A backhand flick from across the chest. The star leaves at once, so the wind-up is only a few frames. */
export const THROW_RIGHT: HeroClip = {
  seconds: 0.42,
  markers: [{ at: 0.2, name: 'release', bone: RIGHT.hand }],
  keys: [
    {
      at: 0,
      chestTurn: [0.14, 0.5, 0],
      headTurn: [0.04, 0.08, 0],
      rightHand: [0.02, 0.52, 0.24],
      rightElbow: [-0.8, -0.1, 0.4],
      rightWrist: [0, 0, 0.7],
      leftHand: [0.3, 0.2, 0.2],
      leftElbow: [0.6, -0.4, -0.7],
    },
    {
      at: 0.22,
      chestTurn: [0.22, 0.5, -0.05],
      rightHand: [-0.5, 0.62, 0.47],
      rightElbow: [-0.8, -0.3, -0.3],
      rightWrist: [0, 0, -0.2],
      leftHand: [0.34, 0.16, -0.06],
    },
    { at: 0.45, chestTurn: [0.2, 0.3, -0.06], rightHand: [-0.64, 0.56, 0.34], rightWrist: [0, 0, -0.5] },
    {
      at: 1,
      chestTurn: [0.14, 0.1, 0],
      headTurn: [0.04, 0, 0],
      rightHand: [-0.4, 0.3, 0.3],
      rightElbow: [-0.6, -0.5, -0.5],
      rightWrist: [0, 0, 0],
      leftHand: [0.28, 0.24, 0.22],
    },
  ],
};

export const THROW_LEFT: HeroClip = {
  ...THROW_RIGHT,
  markers: [{ at: 0.2, name: 'release', bone: LEFT.hand }],
  keys: mirrorKeys(THROW_RIGHT.keys),
};

/** Held for as long as build mode is on: the right hand shows where the piece will go. */
export const POINT: HeroClip = {
  seconds: 2.4,
  loops: true,
  keys: [
    {
      at: 0,
      chestTurn: [0.1, 0.04, 0],
      rightHand: [-0.6, 0.5, 0.37],
      rightElbow: [-0.6, -0.8, -0.1],
      rightWrist: [-0.3, 0, 0],
    },
    { at: 0.5, chestTurn: [0.13, 0.07, 0], rightHand: [-0.6, 0.53, 0.36] },
  ],
};

/** A hand seal, then a thrust of the palm. */
export const BUILD: HeroClip = {
  seconds: 0.4,
  keys: [
    {
      at: 0,
      chestTurn: [0.06, -0.12, 0],
      rightHand: [-0.2, 0.4, 0.26],
      rightElbow: [-0.7, -0.7, -0.2],
      rightWrist: [-0.6, 0, 0],
      leftHand: [0.1, 0.36, 0.26],
      leftElbow: [0.8, -0.6, -0.1],
    },
    {
      at: 0.3,
      chestTurn: [0.28, 0.34, 0],
      rightHand: [-0.64, 0.68, 0.38],
      rightWrist: [-1, 0, 0],
      leftHand: [0.06, 0.42, 0.24],
    },
    {
      at: 1,
      chestTurn: [0.14, 0.2, 0],
      rightHand: [-0.6, 0.52, 0.37],
      rightWrist: [-0.3, 0, 0],
      leftHand: [0.24, 0.2, 0.22],
    },
  ],
};

const UNMOVED: Partial<Stance> = {
  hips: [0, 0, 0],
  chestTurn: [0, 0, 0],
  headTurn: [0, 0, 0],
  leftHand: [0, 0, 0],
  rightHand: [0, 0, 0],
};

export const HIT: HeroClip = {
  seconds: 0.4,
  adds: true,
  keys: [
    { at: 0, ...UNMOVED },
    {
      at: 0.18,
      hips: [0.02, -0.06, -0.1],
      chestTurn: [-0.45, 0.25, 0.12],
      headTurn: [-0.5, 0.2, 0.15],
      leftHand: [0.1, 0.22, 0.14],
      rightHand: [-0.12, 0.26, 0.1],
    },
    { at: 0.55, hips: [0, -0.07, -0.04], chestTurn: [0.14, 0.05, 0], headTurn: [0.2, 0, 0] },
    { at: 1, ...UNMOVED },
  ],
};

const ON_ONE_KNEE: Stance = {
  ...NINJA_STANCE,
  hips: [0, 0.5, -0.08],
  hipsTurn: [0.12, -0.15, 0],
  chestTurn: [0.5, 0, 0],
  headTurn: [0.5, 0, 0],
  leftFoot: [0.18, 0.07, 0.32],
  rightFoot: [-0.13, 0.16, -0.5],
  leftAnkle: [0, 0.15, 0],
  rightAnkle: [1.3, 0, 0],
};

/** Face down, propped on one forearm, reaching out with the other. */
const PRONE: Stance = {
  ...NINJA_STANCE,
  hips: [0, 0.17, -0.05],
  hipsTurn: [1.5, 0, 0],
  chestTurn: [1.3, 0.1, 0],
  headTurn: [0.85, 0.3, 0],
  leftHand: [0.1, 0.68, 0.28],
  rightHand: [-0.34, 0.95, 0.34],
  leftElbow: [0.9, -0.4, 0.1],
  rightElbow: [-1, -0.2, 0],
  leftFoot: [0.3, 0.13, -0.87],
  rightFoot: [-0.14, 0.13, -0.93],
  leftAnkle: [2.4, 0.5, 0],
  rightAnkle: [2.5, -0.2, 0],
};

/** Reels, drops to a knee and pitches forward. */
export const DOWN: HeroClip = {
  seconds: 0.95,
  markers: [{ at: 0.8, name: 'bodyFall', bone: Bone.Hips }],
  keys: [
    { at: 0, ...NINJA_STANCE },
    {
      at: 0.18,
      hips: [0, 0.84, -0.12],
      chestTurn: [-0.4, 0.2, 0.1],
      headTurn: [-0.55, 0, 0],
      leftHand: [0.55, 0.3, 0.2],
      rightHand: [-0.5, 0.36, 0.24],
    },
    { at: 0.5, ...ON_ONE_KNEE, leftFoot: [0.18, 0.14, -0.36], leftAnkle: [1.2, 0, 0], chestTurn: [0.3, 0, 0.1] },
    {
      at: 0.8,
      ...PRONE,
      chestTurn: [1.5, 0.1, 0],
      headTurn: [1.35, 0.3, 0],
      leftHand: [0.2, 0.68, 0.15],
      rightHand: [-0.34, 0.92, 0.15],
    },
    { at: 1, ...PRONE },
  ],
};

/** Laboured breathing, laid over the end of `DOWN`. */
export const GASP: HeroClip = {
  seconds: 1.3,
  loops: true,
  adds: true,
  keys: [
    { at: 0, chestTurn: [0, 0, 0], headTurn: [0.1, 0, 0], rightHand: [0, 0, 0] },
    { at: 0.4, chestTurn: [-0.06, 0, 0], headTurn: [-0.2, 0, 0], rightHand: [0, 0.03, -0.06] },
  ],
};

export const GET_UP: HeroClip = {
  seconds: 0.65,
  keys: [
    { at: 0, ...PRONE },
    { at: 0.42, ...ON_ONE_KNEE, chestTurn: [0.95, 0, 0], rightHand: [-0.28, 0.08, 0.38], leftHand: [0.26, 0.2, 0.3] },
    { at: 1, ...NINJA_STANCE },
  ],
};

/** Kneeling over a teammate, pressing with both hands. */
export const REVIVE: HeroClip = {
  seconds: 0.8,
  loops: true,
  keys: [
    {
      at: 0,
      ...ON_ONE_KNEE,
      leftHand: [0.08, 0.24, 0.42],
      rightHand: [-0.08, 0.24, 0.42],
      leftWrist: [-0.7, 0, 0],
      rightWrist: [-0.7, 0, 0],
    },
    {
      at: 0.4,
      hips: [0, 0.47, -0.04],
      chestTurn: [0.68, 0, 0],
      headTurn: [0.62, 0, 0],
      leftHand: [0.08, 0.22, 0.47],
      rightHand: [-0.08, 0.22, 0.47],
    },
  ],
};
