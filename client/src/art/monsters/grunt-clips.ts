import type { Blow } from './blow-clips.ts';
import { commonClips } from './common-clips.ts';
import { lope, trudge } from './gaits.ts';
import type { MonsterMoves } from './monster-look.ts';
import type { Figure } from './posing.ts';

/** Hunched, with the club held up. */
const FIGURE: Figure = {
  body: {
    neck: [0, 0.58, 0.08],
    shoulder: [0.33, 0.46, 0],
    upperArm: 0.3,
    forearm: 0.29,
    hipJoint: [0.13, -0.02, 0],
    thigh: 0.31,
    shin: 0.31,
  },
  stance: {
    hips: [0, 0.6, -0.04],
    hipsTurn: [0.08, 0, 0],
    chestTurn: [0.42, 0, 0],
    headTurn: [0, 0, 0],
    leftHand: [0.52, 0.12, 0.26],
    rightHand: [-0.6, 0.52, 0.32],
    leftElbow: [0.8, -0.2, -0.6],
    rightElbow: [0.1, -1, 0.1],
    leftWrist: [0, 0, 0],
    rightWrist: [0.25, 0, 0],
    leftFoot: [0.25, 0.07, 0.06],
    rightFoot: [-0.25, 0.07, -0.08],
    leftAnkle: [0, 0.35, 0],
    rightAnkle: [0, -0.35, 0],
  },
};
const STRIDES = { walk: 1, run: 2.05 } as const;

const CLUB_DOWN: Blow = {
  raised: {
    hips: [-0.03, 0.63, -0.15],
    chestTurn: [-0.14, -0.5, 0.08],
    headTurn: [-0.12, -0.1, 0],
    rightHand: [-0.43, 0.94, -0.12],
    rightElbow: [-0.3, -0.15, 0.9],
    rightWrist: [1.2, 0, 0],
    leftHand: [0.56, 0.5, 0.4],
    leftFoot: [0.25, 0.2, 0.18],
  },
  passing: { chestTurn: [0.4, 0, 0], rightHand: [-0.36, 0.98, 0.2], rightWrist: [0.7, 0, 0] },
  landed: {
    hips: [0, 0.5, 0.16],
    hipsTurn: [0.3, 0.25, 0],
    chestTurn: [0.85, 0.4, 0],
    headTurn: [0.25, 0, 0],
    leftHand: [0.56, 0.16, -0.2],
    rightHand: [-0.32, 0.68, 0.5],
    rightElbow: [-0.4, -0.8, 0.3],
    rightWrist: [1.3, 0, 0],
    leftFoot: [0.25, 0.07, 0.36],
    rightFoot: [-0.24, 0.1, -0.2],
    rightAnkle: [0.5, -0.3, 0],
  },
};

const BACKHAND: Blow = {
  raised: {
    hips: [0.04, 0.55, -0.08],
    hipsTurn: [0.1, 0.4, 0],
    chestTurn: [0.3, 1, 0],
    headTurn: [0, 0.2, 0],
    rightHand: [0.06, 0.6, 0.34],
    rightElbow: [-0.6, -0.2, 0.7],
    rightWrist: [0.2, 0, 0],
    leftHand: [0.56, 0.2, -0.2],
  },
  landed: {
    hips: [-0.05, 0.53, 0.16],
    hipsTurn: [0.2, -0.1, 0],
    chestTurn: [0.45, 0.1, 0.1],
    rightHand: [-0.66, 0.6, 0.46],
    rightElbow: [-0.9, 0, -0.4],
    rightWrist: [1.3, 0, 0],
    leftHand: [0.7, 0.4, 0.1],
    rightFoot: [-0.25, 0.07, 0.34],
  },
};

export const GRUNT_MOVES: MonsterMoves = {
  ...FIGURE,
  strides: STRIDES,
  blows: [CLUB_DOWN, BACKHAND],
  clips: {
    ...commonClips(FIGURE, { slowness: 1, give: 1, falls: 'backwards' }),
    walk: trudge(FIGURE, {
      stride: STRIDES.walk,
      lean: 0.45,
      arms: [
        { leftHand: [0.52, 0.04, 0.08], rightHand: [-0.57, 0.54, 0.32] },
        { leftHand: [0.48, 0.2, 0.36], rightHand: [-0.6, 0.58, 0.18] },
      ],
    }),
    run: lope(FIGURE, {
      stride: STRIDES.run,
      lean: 0.54,
      arms: [
        { leftHand: [0.56, 0.08, -0.14], rightHand: [-0.58, 0.58, 0.36], rightWrist: [0.2, 0, 0] },
        { leftHand: [0.42, 0.36, 0.42], rightHand: [-0.66, 0.7, 0.18], rightWrist: [0.45, 0, 0] },
      ],
    }),
  },
};
