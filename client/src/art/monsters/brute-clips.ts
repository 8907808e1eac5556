import type { ClipData } from '#client/art/rig/clip.ts';
import { mirrorStance, type Stance } from '#client/art/rig/pose.ts';
import type { Blow } from './blow-clips.ts';
import { commonClips } from './common-clips.ts';
import { trudge } from './gaits.ts';
import type { MonsterMoves } from './monster-look.ts';
import { both, type Figure } from './posing.ts';

/** Squat, with the fists hanging near the ground. */
const FIGURE: Figure = {
  body: {
    neck: [0, 1.45, 0.42],
    shoulder: [1.02, 1.22, 0],
    upperArm: 0.86,
    forearm: 0.84,
    hipJoint: [0.35, -0.1, 0],
    thigh: 0.5,
    shin: 0.5,
  },
  stance: {
    hips: [0, 1.15, -0.1],
    hipsTurn: [0.04, 0, 0],
    chestTurn: [0.35, 0, 0],
    headTurn: [0.05, 0, 0],
    leftHand: [1.4, -0.05, 0.85],
    rightHand: [-1.4, -0.05, 0.85],
    leftElbow: [0.45, 0, -0.9],
    rightElbow: [-0.45, 0, -0.9],
    leftWrist: [0.2, 0, 0],
    rightWrist: [0.2, 0, 0],
    leftFoot: [0.58, 0.19, 0],
    rightFoot: [-0.58, 0.19, 0],
    leftAnkle: [0, 0.35, 0],
    rightAnkle: [0, -0.35, 0],
  },
};
const STRIDES = { walk: 1.5, run: 2.4 } as const;

/** Both fists go up overhead, hang, and come down. */
const SLAM: Blow = {
  raised: {
    hips: [0, 1.22, -0.22],
    hipsTurn: [-0.08, 0, 0],
    chestTurn: [-0.22, 0, 0],
    headTurn: [-0.25, 0, 0],
    ...both({ leftHand: [0.55, 2.62, 0.1], leftElbow: [1, -0.1, 0.3] }),
  },
  passing: { chestTurn: [0.45, 0, 0], ...both({ leftHand: [0.45, 2.45, 0.9] }) },
  landed: {
    hips: [0, 0.95, 0.1],
    hipsTurn: [0.3, 0, 0],
    chestTurn: [0.95, 0, 0],
    headTurn: [0.35, 0, 0],
    ...both({ leftHand: [0.5, 1.3, 1.35], leftElbow: [0.9, -0.4, -0.1], leftWrist: [0, 0, 0] }),
  },
};

/** One fist drawn far back, and swept round low. */
const SWEEP: Blow = {
  raised: {
    hips: [-0.15, 1.12, -0.22],
    hipsTurn: [0, -0.35, 0],
    chestTurn: [0.12, -0.8, -0.12],
    headTurn: [0, -0.15, 0],
    rightHand: [-2.35, 1.7, -0.1],
    rightElbow: [0, -0.3, -0.9],
    leftHand: [1.1, 0.7, 1.3],
  },
  passing: { chestTurn: [0.45, 0, 0], rightHand: [-2.1, 0.9, 1.1] },
  landed: {
    hips: [0.15, 1, 0.2],
    hipsTurn: [0.2, 0.35, 0],
    chestTurn: [0.6, 0.7, 0.1],
    rightHand: [-0.75, 0.85, 1.6],
    rightElbow: [-0.9, 0, -0.3],
    leftHand: [1.7, 0.3, -0.5],
    rightFoot: [-0.55, 0.19, 0.45],
  },
};

function knuckleWalk(stride: number): ClipData {
  const swing = stride * 0.22;
  const arms: Partial<Stance> = {
    leftHand: [1.45, -0.2, 0.7 - swing],
    rightHand: [-1.28, 0.05 + swing * 0.5, 0.8 + swing * 0.6],
  };
  return trudge(FIGURE, { stride, lean: 0.43, arms: [arms, mirrorStance(arms)] });
}

export const BRUTE_MOVES: MonsterMoves = {
  ...FIGURE,
  strides: STRIDES,
  blows: [SLAM, SWEEP],
  clips: {
    ...commonClips(FIGURE, { slowness: 1.5, give: 0.4, falls: 'forwards' }),
    walk: knuckleWalk(STRIDES.walk),
    run: knuckleWalk(STRIDES.run),
  },
};
