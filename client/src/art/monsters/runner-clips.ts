import { mirrorStance, type Stance } from '#client/art/rig/pose.ts';
import { type Blow, withOtherHand } from './blow-clips.ts';
import { commonClips } from './common-clips.ts';
import { lope, trudge } from './gaits.ts';
import type { MonsterMoves } from './monster-look.ts';
import { both, type Figure } from './posing.ts';

/** Crouched to spring, with its sickles held wide. */
const FIGURE: Figure = {
  body: {
    neck: [0, 0.6, 0.06],
    shoulder: [0.19, 0.46, 0],
    upperArm: 0.29,
    forearm: 0.29,
    hipJoint: [0.1, -0.02, 0],
    thigh: 0.38,
    shin: 0.4,
  },
  stance: {
    hips: [0, 0.68, -0.12],
    hipsTurn: [0.2, 0, 0],
    chestTurn: [0.65, 0, 0],
    headTurn: [0, 0, 0],
    leftHand: [0.46, 0.34, 0.32],
    rightHand: [-0.46, 0.34, 0.32],
    leftElbow: [0.6, -0.6, -0.5],
    rightElbow: [-0.6, -0.6, -0.5],
    leftWrist: [0, 0, 0],
    rightWrist: [0, 0, 0],
    leftFoot: [0.22, 0.05, 0.14],
    rightFoot: [-0.22, 0.05, -0.2],
    leftAnkle: [0, 0.3, 0],
    rightAnkle: [0, -0.3, 0],
  },
};
const STRIDES = { walk: 1.2, run: 3.1 } as const;

const SLASH: Blow = {
  raised: {
    hips: [-0.04, 0.72, -0.2],
    chestTurn: [0.15, -0.8, -0.1],
    rightHand: [-0.52, 0.88, -0.06],
    rightElbow: [-0.8, -0.4, -0.3],
    leftHand: [0.3, 0.42, 0.46],
  },
  passing: { rightHand: [-0.5, 0.76, 0.36] },
  landed: {
    hips: [0.03, 0.56, 0.22],
    chestTurn: [0.85, 0.6, 0.1],
    rightHand: [-0.05, 0.62, 0.52],
    leftHand: [0.5, 0.2, -0.26],
    rightFoot: [-0.18, 0.05, 0.5],
  },
};

/** Springs up with both sickles overhead. */
const POUNCE: Blow = {
  raised: {
    hips: [0, 0.5, -0.28],
    chestTurn: [0.1, 0, 0],
    headTurn: [-0.3, 0, 0],
    ...both({ leftHand: [0.46, 0.92, 0], leftElbow: [1, -0.2, 0] }),
  },
  passing: { hips: [0, 1.1, 0.1], ...both({ leftHand: [0.3, 1, 0.2], leftFoot: [0.2, 0.55, -0.1] }) },
  landed: {
    hips: [0, 0.46, 0.3],
    chestTurn: [1.05, 0, 0],
    headTurn: [0.3, 0, 0],
    ...both({ leftHand: [0.08, 0.76, 0.46], leftFoot: [0.28, 0.05, 0.35] }),
  },
};

const STALKING: Partial<Stance> = { leftHand: [0.44, 0.22, 0.22], rightHand: [-0.42, 0.42, 0.4] };
/** Swept back like wings. */
const DARTING: Partial<Stance> = { leftHand: [0.5, 0.06, -0.22], rightHand: [-0.54, 0.06, -0.06] };

export const RUNNER_MOVES: MonsterMoves = {
  ...FIGURE,
  strides: STRIDES,
  blows: [SLASH, withOtherHand(SLASH), POUNCE],
  clips: {
    ...commonClips(FIGURE, { slowness: 0.6, give: 1.1, falls: 'backwards' }),
    walk: trudge(FIGURE, { stride: STRIDES.walk, lean: 0.7, arms: [STALKING, mirrorStance(STALKING)] }),
    run: lope(FIGURE, { stride: STRIDES.run, lean: 0.98, arms: [DARTING, mirrorStance(DARTING)] }),
  },
};
