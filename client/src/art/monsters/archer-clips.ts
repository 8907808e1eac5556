import type { Stance } from '#client/art/rig/pose.ts';
import type { Blow } from './blow-clips.ts';
import { commonClips } from './common-clips.ts';
import { lope, trudge } from './gaits.ts';
import type { MonsterMoves } from './monster-look.ts';
import type { Figure } from './posing.ts';

/** Upright, with the bow carried like a staff. */
const FIGURE: Figure = {
  body: {
    neck: [0, 0.72, 0.02],
    shoulder: [0.21, 0.52, 0],
    upperArm: 0.37,
    forearm: 0.37,
    hipJoint: [0.09, -0.04, 0],
    thigh: 0.52,
    shin: 0.52,
  },
  stance: {
    hips: [0, 1.06, 0],
    hipsTurn: [0, 0, 0],
    chestTurn: [0.12, 0, 0],
    headTurn: [0.05, 0, 0],
    leftHand: [0.52, 0.24, 0.36],
    rightHand: [-0.34, -0.12, 0.12],
    leftElbow: [-0.45, -0.8, -0.5],
    rightElbow: [-0.5, -0.2, -0.8],
    leftWrist: [0, 0, 0],
    rightWrist: [0, 0, 0],
    leftFoot: [0.2, 0.05, 0.1],
    rightFoot: [-0.2, 0.05, -0.1],
    leftAnkle: [0, 0.25, 0],
    rightAnkle: [0, -0.35, 0],
  },
};
const STRIDES = { walk: 1.6, run: 2.9 } as const;

/** Side on, with the bow arm straight at the mark. */
const AIMING: Partial<Stance> = {
  hips: [0, 1, 0],
  hipsTurn: [0, -0.8, 0],
  chestTurn: [0.04, -1.15, 0],
  headTurn: [0, -0.15, 0],
  leftHand: [0.88, 0.6, 0.36],
  leftElbow: [0, -1, 0],
  rightElbow: [-0.9, 0.3, -0.2],
  leftFoot: [0.12, 0.05, 0.36],
  rightFoot: [-0.16, 0.05, -0.36],
  rightAnkle: [0, -1.1, 0],
};
const DRAWN: Partial<Stance> = { ...AIMING, rightHand: [0.02, 0.6, 0.17] };
const SHOT: Blow = { raised: DRAWN, passing: DRAWN, landed: { ...AIMING, rightHand: [-0.55, 0.66, 0.05] } };

const ARMS: readonly [Partial<Stance>, Partial<Stance>] = [
  { leftHand: [0.46, 0.22, 0.28], rightHand: [-0.3, 0.05, 0.36] },
  { leftHand: [0.46, 0.26, 0.4], rightHand: [-0.34, -0.08, -0.2] },
];

export const ARCHER_MOVES: MonsterMoves = {
  ...FIGURE,
  strides: STRIDES,
  blows: [SHOT],
  clips: {
    ...commonClips(FIGURE, { slowness: 1.3, give: 0.8, falls: 'backwards' }),
    walk: trudge(FIGURE, { stride: STRIDES.walk, lean: 0.16, arms: ARMS }),
    run: lope(FIGURE, { stride: STRIDES.run, lean: 0.3, arms: ARMS }),
  },
};
