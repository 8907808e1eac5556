import { MONSTERS } from '#shared/content/monsters.ts';
import { DYING_SECONDS } from '#shared/net/monster-columns.ts';
import { type ClipData, withOtherSide } from '#client/art/rig/clip.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { Motion } from './monster-look.ts';

/** Hunched, with the club held up. */
export const GRUNT_STANCE: Stance = {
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
};

const IDLE: ClipData = {
  seconds: 1.5,
  loops: true,
  keys: [
    {
      at: 0,
      hips: [0.03, 0.6, -0.04],
      chestTurn: [0.4, 0.08, 0.04],
      headTurn: [-0.08, 0.2, 0.05],
      rightHand: [-0.58, 0.6, 0.24],
    },
    { at: 0.25, hips: [0, 0.55, -0.04], chestTurn: [0.5, 0, 0], rightHand: [-0.58, 0.5, 0.3] },
    {
      at: 0.5,
      hips: [-0.03, 0.6, -0.04],
      chestTurn: [0.4, -0.08, -0.04],
      headTurn: [-0.04, -0.2, -0.05],
      rightHand: [-0.56, 0.74, 0.2],
    },
    { at: 0.75, hips: [0, 0.55, -0.04], chestTurn: [0.5, 0, 0], rightHand: [-0.58, 0.5, 0.3] },
  ],
};

/** On guard: upright, with the club on its shoulder, looking one way and then the other. */
const WATCH: ClipData = {
  seconds: 3.2,
  loops: true,
  keys: [
    {
      at: 0,
      hips: [0, 0.64, -0.02],
      leftHand: [0.42, 0.06, 0.06],
      rightHand: [-0.42, 0.42, 0.3],
      rightWrist: [-0.5, 0, 0],
    },
    ...withOtherSide([
      { at: 0.1, chestTurn: [0.16, 0.2, 0], headTurn: [-0.1, 0.6, 0.05] },
      { at: 0.35, chestTurn: [0.2, 0.24, 0], headTurn: [-0.04, 0.68, 0] },
    ]),
  ],
};

/** Cranes forward, with its claws out and the club held back. */
const PEER: ClipData = {
  seconds: 1.6,
  loops: true,
  keys: [
    {
      at: 0,
      hips: [0, 0.54, -0.06],
      leftHand: [0.62, 0.46, 0.42],
      leftElbow: [1, -0.3, 0],
      rightHand: [-0.6, 0.16, -0.05],
      rightWrist: [0.9, 0, 0],
      leftFoot: [0.25, 0.07, 0.26],
      rightFoot: [-0.25, 0.07, -0.22],
    },
    ...withOtherSide([{ at: 0, chestTurn: [0.62, 0.12, 0], headTurn: [-0.15, 0.16, 0.22] }]),
  ],
};

const WALK: ClipData = {
  seconds: 0.8,
  loops: true,
  keys: [
    ...withOtherSide([
      { at: 0, leftFoot: [0.21, 0.07, 0.24], leftAnkle: [-0.1, 0.3, 0] },
      { at: 0.25, leftFoot: [0.21, 0.07, 0] },
      { at: 0.5, leftFoot: [0.21, 0.08, -0.25], leftAnkle: [0.4, 0.3, 0] },
      { at: 0.75, leftFoot: [0.24, 0.21, 0] },
      { at: 0.03, hips: [0.01, 0.56, -0.02], chestTurn: [0.48, 0.14, 0], headTurn: [0.04, 0, 0] },
      { at: 0.28, hips: [0.05, 0.61, -0.02], chestTurn: [0.42, 0, -0.08], headTurn: [-0.02, 0, 0.05] },
    ]),
    { at: 0, leftHand: [0.52, 0.04, 0.08], rightHand: [-0.57, 0.54, 0.32] },
    { at: 0.5, leftHand: [0.48, 0.2, 0.36], rightHand: [-0.6, 0.58, 0.18] },
  ],
};

/** A bandy-legged lope, brandishing the club. */
const RUN: ClipData = {
  seconds: 0.57,
  loops: true,
  keys: [
    ...withOtherSide([
      { at: 0, leftFoot: [0.19, 0.08, 0.3], leftAnkle: [-0.2, 0.3, 0] },
      { at: 0.15, leftFoot: [0.18, 0.07, -0.01], leftAnkle: [0, 0.3, 0] },
      { at: 0.31, leftFoot: [0.19, 0.14, -0.34], leftAnkle: [0.8, 0.2, 0] },
      { at: 0.52, leftFoot: [0.23, 0.34, -0.3], leftAnkle: [1.3, 0.2, 0] },
      { at: 0.8, leftFoot: [0.26, 0.27, 0.28], leftAnkle: [0, 0.3, 0] },
      {
        at: 0.13,
        hips: [0.04, 0.55, 0],
        hipsTurn: [0.2, -0.08, 0.08],
        chestTurn: [0.6, 0.12, -0.1],
        headTurn: [0.08, 0, 0.06],
      },
      {
        at: 0.4,
        hips: [0.01, 0.66, 0],
        hipsTurn: [0.14, 0.2, 0],
        chestTurn: [0.48, -0.2, -0.02],
        headTurn: [-0.1, 0, 0],
      },
    ]),
    { at: 0.42, leftHand: [0.42, 0.36, 0.42], rightHand: [-0.66, 0.7, 0.18], rightWrist: [0.45, 0, 0] },
    { at: 0.92, leftHand: [0.56, 0.08, -0.14], rightHand: [-0.58, 0.58, 0.36], rightWrist: [0.2, 0, 0] },
  ],
};

const CLUB_DOWN: Stance = {
  ...GRUNT_STANCE,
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
};

/** Rears back and hangs there, so that the blow is seen coming. The club lands on the last frame. */
const WIND_UP: ClipData = {
  seconds: MONSTERS.grunt.windUpSeconds,
  keys: [
    { at: 0, ...GRUNT_STANCE },
    {
      at: 0.45,
      hips: [-0.03, 0.62, -0.14],
      chestTurn: [-0.12, -0.5, 0.08],
      headTurn: [-0.15, -0.1, 0],
      rightHand: [-0.44, 0.92, -0.08],
      rightElbow: [-0.3, -0.2, 0.9],
      rightWrist: [1.3, 0, 0],
      leftHand: [0.56, 0.5, 0.4],
      leftFoot: [0.25, 0.14, 0.1],
    },
    {
      at: 0.76,
      hips: [-0.04, 0.64, -0.16],
      chestTurn: [-0.25, -0.6, 0.1],
      headTurn: [-0.1, -0.1, 0],
      rightHand: [-0.42, 0.96, -0.16],
      rightElbow: [-0.3, -0.1, 0.9],
      rightWrist: [1.15, 0, 0],
      leftFoot: [0.25, 0.24, 0.22],
      rightFoot: GRUNT_STANCE.rightFoot,
    },
    { at: 0.9, chestTurn: [0.4, 0, 0], rightHand: [-0.36, 0.98, 0.2], rightWrist: [0.7, 0, 0] },
    { at: 1, ...CLUB_DOWN },
  ],
};

const STRIKE: ClipData = {
  seconds: MONSTERS.grunt.strikeSeconds,
  keys: [
    { at: 0, ...CLUB_DOWN },
    { at: 0.12, ...CLUB_DOWN, hips: [0, 0.46, 0.18], chestTurn: [0.98, 0.48, 0], headTurn: [0.4, 0, 0] },
    { at: 0.42, ...CLUB_DOWN },
    { at: 0.72, leftFoot: [0.25, 0.16, 0.2] },
    { at: 1, ...GRUNT_STANCE },
  ],
};

const REELING: Partial<Stance> = {
  hips: [0, 0.6, -0.2],
  chestTurn: [-0.3, 0.25, 0.1],
  headTurn: [-0.6, 0.2, 0.2],
  leftHand: [0.66, 0.55, 0.3],
  rightHand: [-0.72, 0.66, 0.16],
  leftFoot: [0.25, 0.2, 0.16],
};

const FLINCH: ClipData = {
  seconds: 0.35,
  keys: [
    { at: 0, ...REELING },
    { at: 0.3, ...REELING },
    { at: 1, ...GRUNT_STANCE },
  ],
};

const LEAP: ClipData = {
  seconds: 0.7,
  keys: [
    {
      at: 0,
      hips: [0, 0.66, 0],
      chestTurn: [0.3, 0, 0],
      leftHand: [0.5, 0.8, 0.25],
      rightHand: [-0.5, 0.94, 0.14],
      rightWrist: [0.8, 0, 0],
      leftFoot: [0.16, 0.14, -0.24],
      rightFoot: [-0.16, 0.14, -0.3],
      leftAnkle: [1.1, 0.2, 0],
      rightAnkle: [1.1, -0.2, 0],
    },
    { at: 0.5, chestTurn: [0.6, 0, 0], leftFoot: [0.24, 0.44, 0.14], rightFoot: [-0.24, 0.4, 0.02] },
    {
      at: 1,
      chestTurn: [0.4, 0, 0],
      leftHand: [0.8, 0.6, 0.1],
      leftFoot: [0.24, 0.2, 0.2],
      rightFoot: [-0.24, 0.24, 0.08],
      leftAnkle: [0.1, 0.3, 0],
      rightAnkle: [0.2, -0.3, 0],
    },
  ],
};

const ON_ITS_BACK: Partial<Stance> = {
  hips: [0, 0.2, -0.62],
  hipsTurn: [-1.4, 0, 0],
  chestTurn: [-1.5, 0.1, 0],
  headTurn: [-1.5, 0.5, 0],
  leftHand: [0.82, 0.66, -0.1],
  rightHand: [-0.84, 0.6, -0.1],
  leftFoot: [0.3, 0.14, -0.06],
  rightFoot: [-0.24, 0.14, -0.14],
  leftAnkle: [-1.2, 0.4, 0],
  rightAnkle: [-1.1, -0.4, 0],
};

/** Knocked off its feet. */
const DIE: ClipData = {
  seconds: DYING_SECONDS,
  keys: [
    { at: 0, ...GRUNT_STANCE, ...REELING },
    {
      at: 0.2,
      hips: [0, 0.78, -0.4],
      hipsTurn: [-0.8, 0, 0],
      chestTurn: [-0.95, 0.2, 0],
      headTurn: [-1.2, 0.2, 0],
      leftFoot: [0.26, 0.62, 0.1],
      rightFoot: [-0.22, 0.42, 0],
    },
    { at: 0.45, ...ON_ITS_BACK, leftFoot: [0.3, 0.56, -0.2], rightFoot: [-0.24, 0.46, -0.16] },
    { at: 0.62, ...ON_ITS_BACK },
    { at: 1, ...ON_ITS_BACK },
  ],
};

/** Bursts out of the ground, claws first. */
const EMERGE: ClipData = {
  seconds: 0.7,
  keys: [
    {
      at: 0,
      hips: [0, -1.4, 0],
      chestTurn: [0, 0, 0],
      headTurn: [-0.6, 0, 0],
      leftHand: [0.4, 1, 0.1],
      rightHand: [-0.4, 1, 0.1],
      leftFoot: [0.2, -1.9, 0],
      rightFoot: [-0.2, -1.9, 0],
    },
    {
      at: 0.6,
      hips: [0, 0.9, 0],
      chestTurn: [0.1, 0, 0],
      leftHand: [0.74, 0.76, 0.1],
      rightHand: [-0.68, 0.84, 0.1],
      leftFoot: [0.24, 0.5, 0.1],
      rightFoot: [-0.24, 0.42, -0.1],
    },
    { at: 0.85, ...GRUNT_STANCE, hips: [0, 0.46, -0.04], chestTurn: [0.7, 0, 0] },
    { at: 1, ...GRUNT_STANCE },
  ],
};

export const GRUNT_CLIPS: Readonly<Record<Motion, ClipData>> = {
  idle: IDLE,
  watch: WATCH,
  peer: PEER,
  walk: WALK,
  run: RUN,
  windUp: WIND_UP,
  strike: STRIKE,
  flinch: FLINCH,
  leap: LEAP,
  die: DIE,
  emerge: EMERGE,
};
