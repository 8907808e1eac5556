import { MONSTERS } from '#shared/content/monsters.ts';
import { DYING_SECONDS } from '#shared/net/monster-columns.ts';
import { type ClipData, withOtherSide } from '#client/art/rig/clip.ts';
import { mirrorStance, type Stance } from '#client/art/rig/pose.ts';
import type { Motion } from './monster-look.ts';

/** Squat, with the fists hanging near the ground. */
export const BRUTE_STANCE: Stance = {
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
};

/** What the left side does, the right does too. */
function both(left: Partial<Stance>): Partial<Stance> {
  return { ...mirrorStance(left), ...left };
}

const IDLE: ClipData = {
  seconds: 2.4,
  loops: true,
  keys: [
    {
      at: 0,
      hips: [0, 1.16, -0.1],
      chestTurn: [0.3, 0.03, 0],
      headTurn: [-0.05, 0.15, 0],
      ...both({ leftHand: [1.46, 0, 0.8] }),
    },
    {
      at: 0.5,
      hips: [0, 1.08, -0.1],
      chestTurn: [0.42, -0.03, 0],
      headTurn: [0.12, -0.15, 0],
      ...both({ leftHand: [1.36, 0.02, 0.9] }),
    },
  ],
};

/** On guard: drawn up to its height, looking one way and then the other. */
const WATCH: ClipData = {
  seconds: 4.4,
  loops: true,
  keys: [
    { at: 0, hips: [0, 1.21, -0.08], ...both({ leftHand: [1.4, 0, 0.45] }) },
    ...withOtherSide([
      { at: 0.1, chestTurn: [0.14, 0.18, 0], headTurn: [-0.08, 0.55, 0] },
      { at: 0.35, chestTurn: [0.18, 0.22, 0], headTurn: [0, 0.62, 0] },
    ]),
  ],
};

/** Leans on its knuckles and sniffs. */
const PEER: ClipData = {
  seconds: 2,
  loops: true,
  keys: [
    { at: 0, hips: [0, 1.02, -0.1], ...both({ leftHand: [1.25, 0.45, 1.3] }) },
    ...withOtherSide([{ at: 0, chestTurn: [0.68, 0.08, 0], headTurn: [-0.15, 0.15, 0.2] }]),
  ],
};

/** A rolling trudge, with each foot travelling `reach` metres ahead of and behind the body. */
function trudge(reach: number, seconds: number): ClipData {
  return {
    seconds,
    loops: true,
    keys: withOtherSide([
      { at: 0, leftFoot: [0.5, 0.19, reach], leftAnkle: [-0.15, 0.3, 0] },
      { at: 0.22, leftFoot: [0.5, 0.19, 0], leftAnkle: [0, 0.3, 0] },
      { at: 0.45, leftFoot: [0.5, 0.24, -reach], leftAnkle: [0.5, 0.3, 0] },
      { at: 0.75, leftFoot: [0.58, 0.19 + reach * 0.65, 0.05], leftAnkle: [0.25, 0.3, 0] },
      {
        at: 0.08,
        hips: [0.05, 1.04, 0],
        hipsTurn: [0.1, -0.14, 0.03],
        chestTurn: [0.48, reach * 0.36, -0.05],
        headTurn: [0.14, 0.04, 0],
      },
      {
        at: 0.33,
        hips: [0.11, 1.18, 0],
        hipsTurn: [0.06, 0.08, 0.08],
        chestTurn: [0.38, -reach * 0.2, -0.1],
        headTurn: [0, 0, 0.04],
      },
      { at: 0.04, leftHand: [1.45, -0.2, 0.7 - reach] },
      { at: 0.54, leftHand: [1.28, 0.05 + reach * 0.5, 0.8 + reach * 0.6] },
    ]),
  };
}

const FISTS_DOWN: Stance = {
  ...BRUTE_STANCE,
  hips: [0, 0.95, 0.1],
  hipsTurn: [0.3, 0, 0],
  chestTurn: [0.95, 0, 0],
  headTurn: [0.35, 0, 0],
  ...both({ leftHand: [0.5, 1.3, 1.35], leftElbow: [0.9, -0.4, -0.1], leftWrist: [0, 0, 0] }),
};

/** Both fists go up overhead, hang, and come down on the last frame. */
const WIND_UP: ClipData = {
  seconds: MONSTERS.brute.windUpSeconds,
  keys: [
    { at: 0, ...BRUTE_STANCE },
    {
      at: 0.25,
      hips: [0, 1.08, -0.14],
      chestTurn: [0.25, 0, 0],
      ...both({ leftHand: [1.6, 1.35, 1.15], leftElbow: [0.6, -0.8, -0.1] }),
    },
    {
      at: 0.55,
      hips: [0, 1.2, -0.2],
      chestTurn: [-0.2, 0, 0],
      headTurn: [-0.3, 0, 0],
      ...both({ leftHand: [0.6, 2.6, 0.2], leftElbow: [1, -0.1, 0.3] }),
    },
    {
      at: 0.82,
      hips: [0, 1.23, -0.24],
      hipsTurn: [-0.1, 0, 0],
      chestTurn: [-0.34, 0, 0],
      headTurn: [-0.15, 0, 0],
      ...both({ leftHand: [0.45, 2.66, -0.1], leftElbow: [1, 0, 0.3] }),
    },
    { at: 0.93, chestTurn: [0.45, 0, 0], ...both({ leftHand: [0.45, 2.45, 0.9] }) },
    { at: 1, ...FISTS_DOWN },
  ],
};

const STRIKE: ClipData = {
  seconds: MONSTERS.brute.strikeSeconds,
  keys: [
    { at: 0, ...FISTS_DOWN },
    { at: 0.08, ...FISTS_DOWN, hips: [0, 0.86, 0.12], chestTurn: [1.02, 0, 0], headTurn: [0.55, 0, 0] },
    { at: 0.2, ...FISTS_DOWN },
    { at: 0.45, ...FISTS_DOWN, headTurn: [0.05, 0, 0] },
    { at: 1, ...BRUTE_STANCE },
  ],
};

const ROCKED: Partial<Stance> = {
  hips: [0, 1.14, -0.24],
  chestTurn: [0.08, 0.14, 0.05],
  headTurn: [-0.35, 0.25, 0.1],
  ...both({ leftHand: [1.55, 0.15, 0.85] }),
};

const FLINCH: ClipData = {
  seconds: 0.35,
  keys: [
    { at: 0, ...ROCKED },
    { at: 0.3, ...ROCKED },
    { at: 1, ...BRUTE_STANCE },
  ],
};

const LEAP: ClipData = {
  seconds: 0.8,
  keys: [
    {
      at: 0,
      chestTurn: [0.3, 0, 0],
      ...both({ leftHand: [1.7, 0.6, -0.5], leftFoot: [0.45, 0.22, -0.35], leftAnkle: [0.9, 0.2, 0] }),
    },
    {
      at: 0.5,
      chestTurn: [0.45, 0, 0],
      ...both({ leftHand: [2.2, 1.7, 0.5], leftElbow: [0.3, -0.6, -0.7], leftFoot: [0.6, 0.7, 0.2] }),
    },
    {
      at: 1,
      chestTurn: [0.4, 0, 0],
      ...both({ leftHand: [1.9, 1.3, 1], leftFoot: [0.6, 0.3, 0.25], leftAnkle: [0, 0.3, 0] }),
    },
  ],
};

const FELLED: Partial<Stance> = {
  hips: [0, 0.52, 0.2],
  hipsTurn: [1.3, 0, 0],
  chestTurn: [1.48, 0, 0.06],
  headTurn: [1.1, 0.5, 0],
  ...both({
    leftHand: [2, 2.2, 0.2],
    leftElbow: [0.8, -0.5, -0.3],
    leftFoot: [0.6, 0.3, -0.8],
    leftAnkle: [2, 0.3, 0],
  }),
};

/** Roars, and topples like a tree. */
const DIE: ClipData = {
  seconds: DYING_SECONDS,
  keys: [
    { at: 0, ...BRUTE_STANCE, ...ROCKED },
    {
      at: 0.18,
      hips: [0, 1.14, -0.2],
      chestTurn: [-0.2, 0, 0],
      headTurn: [-0.7, 0, 0],
      ...both({ leftHand: [2.1, 1.2, 0.7], leftFoot: BRUTE_STANCE.leftFoot }),
    },
    { at: 0.58, ...FELLED },
    { at: 0.68, hips: [0, 0.6, 0.22] },
    { at: 1, ...FELLED },
  ],
};

/** Heaves itself out of the ground. */
const EMERGE: ClipData = {
  seconds: 1,
  keys: [
    {
      at: 0,
      hips: [0, -2.8, 0],
      chestTurn: [0, 0, 0],
      ...both({ leftHand: [1.1, 2.7, 0.3], leftElbow: [1, 0, -0.2], leftFoot: [0.5, -3.7, 0] }),
    },
    {
      at: 0.45,
      hips: [0, -0.3, -0.2],
      chestTurn: [0.45, 0, 0],
      headTurn: [-0.4, 0, 0],
      ...both({ leftHand: [1.6, 1, 0.9], leftFoot: [0.5, -1.2, 0] }),
    },
    { at: 0.85, ...BRUTE_STANCE, chestTurn: [0.6, 0, 0] },
    { at: 1, ...BRUTE_STANCE },
  ],
};

export const BRUTE_CLIPS: Readonly<Record<Motion, ClipData>> = {
  idle: IDLE,
  watch: WATCH,
  peer: PEER,
  walk: trudge(0.33, 1.3),
  run: trudge(0.52, 0.93),
  windUp: WIND_UP,
  strike: STRIKE,
  flinch: FLINCH,
  leap: LEAP,
  die: DIE,
  emerge: EMERGE,
};
