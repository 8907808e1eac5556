import { LEFT, RIGHT } from '#client/art/rig/biped.ts';
import { type ClipData, type Marker, withOtherSide } from '#client/art/rig/clip.ts';

/** Moments in the ninja's clips that sounds and effects hang on. */
export type HeroMarker = 'footfall' | 'release' | 'bodyFall';
export type HeroClip = ClipData<HeroMarker>;

/** Every gait lands its left foot at 0 and its right at a half, so that gaits can be blended. */
const FOOTFALLS: readonly Marker<HeroMarker>[] = [
  { at: 0, name: 'footfall', bone: LEFT.foot },
  { at: 0.5, name: 'footfall', bone: RIGHT.foot },
];

/** Two breaths and a shift of weight. */
export const IDLE: HeroClip = {
  seconds: 5.2,
  loops: true,
  adds: true,
  keys: [
    {
      at: 0,
      hips: [0.015, 0, 0],
      chestTurn: [0, 0, 0.015],
      headTurn: [0, 0.08, 0],
      leftHand: [0, 0, 0],
      rightHand: [0, 0, 0],
    },
    {
      at: 0.25,
      hips: [0, -0.022, 0],
      chestTurn: [0.045, 0.03, 0],
      leftHand: [0.01, 0.02, 0.03],
      rightHand: [-0.01, 0.02, 0.02],
    },
    {
      at: 0.5,
      hips: [-0.02, 0, 0],
      chestTurn: [0, 0, -0.02],
      headTurn: [0.03, -0.1, 0],
      leftHand: [0, 0, 0],
      rightHand: [0, 0, 0],
    },
    {
      at: 0.75,
      hips: [0, -0.022, 0],
      chestTurn: [0.045, -0.04, 0],
      leftHand: [0.01, 0.02, 0.02],
      rightHand: [-0.01, 0.02, 0.03],
    },
  ],
};

/** At running speed, a planted foot keeps pace with the ground. */
export const RUN: HeroClip = {
  seconds: 0.6,
  loops: true,
  markers: FOOTFALLS,
  keys: withOtherSide([
    // The left leg: strike, bear weight, push off, heel up, swing through, reach.
    { at: 0, leftFoot: [0.1, 0.09, 0.37], leftAnkle: [-0.2, 0.08, 0] },
    { at: 0.11, leftFoot: [0.09, 0.07, -0.04], leftAnkle: [0, 0.08, 0] },
    { at: 0.23, leftFoot: [0.1, 0.17, -0.48], leftAnkle: [0.8, 0.05, 0] },
    { at: 0.38, leftFoot: [0.12, 0.46, -0.62], leftAnkle: [1.7, 0, 0] },
    { at: 0.55, leftFoot: [0.13, 0.54, -0.27], leftAnkle: [1.5, 0, 0] },
    { at: 0.72, leftFoot: [0.14, 0.42, 0.22], leftAnkle: [0.6, 0.05, 0] },
    { at: 0.87, leftFoot: [0.12, 0.24, 0.5], leftAnkle: [-0.15, 0.08, 0] },
    // The body sinks onto that leg and springs off it.
    { at: 0, hips: [0.01, 0.875, 0], hipsTurn: [0.18, -0.16, 0], chestTurn: [0.3, 0.22, 0], headTurn: [0.08, 0.03, 0] },
    {
      at: 0.12,
      hips: [0.025, 0.83, 0],
      hipsTurn: [0.2, -0.04, 0.06],
      chestTurn: [0.35, 0.05, -0.04],
      headTurn: [0.13, 0, 0],
    },
    {
      at: 0.36,
      hips: [0.005, 0.93, 0],
      hipsTurn: [0.17, 0.18, 0],
      chestTurn: [0.28, -0.25, 0],
      headTurn: [0.05, -0.03, 0],
    },
    // The left arm swings against it.
    { at: 0.14, leftHand: [0.34, 0.06, 0.06], leftElbow: [0.45, -0.3, -0.8] },
    { at: 0.4, leftHand: [0.17, 0.36, 0.34], leftElbow: [0.55, -0.8, -0.2] },
    { at: 0.65, leftHand: [0.33, 0.09, 0.12], leftElbow: [0.45, -0.3, -0.8] },
    { at: 0.9, leftHand: [0.35, 0.1, -0.2], leftElbow: [0.4, 0.3, -0.9] },
  ]),
};

/** Low and headlong, with the arms swept back. */
export const SPRINT: HeroClip = {
  seconds: 0.5,
  loops: true,
  markers: FOOTFALLS,
  keys: withOtherSide([
    { at: 0, leftFoot: [0.08, 0.1, 0.36], leftAnkle: [0.1, 0.05, 0] },
    { at: 0.1, leftFoot: [0.08, 0.08, -0.09], leftAnkle: [0.2, 0.05, 0] },
    { at: 0.2, leftFoot: [0.09, 0.18, -0.54], leftAnkle: [1, 0, 0] },
    { at: 0.36, leftFoot: [0.11, 0.54, -0.74], leftAnkle: [2, 0, 0] },
    { at: 0.54, leftFoot: [0.13, 0.6, -0.3], leftAnkle: [1.8, 0, 0] },
    { at: 0.72, leftFoot: [0.14, 0.46, 0.26], leftAnkle: [0.7, 0, 0] },
    { at: 0.87, leftFoot: [0.11, 0.27, 0.54], leftAnkle: [0, 0.05, 0] },
    { at: 0, hips: [0.01, 0.83, 0], hipsTurn: [0.42, -0.14, 0], chestTurn: [0.72, 0.1, 0.02], headTurn: [0.16, 0, 0] },
    {
      at: 0.11,
      hips: [0.02, 0.79, 0],
      hipsTurn: [0.45, -0.03, 0.05],
      chestTurn: [0.77, 0.02, -0.04],
      headTurn: [0.2, 0, 0],
    },
    { at: 0.35, hips: [0, 0.87, 0], hipsTurn: [0.4, 0.16, 0], chestTurn: [0.7, -0.11, -0.02], headTurn: [0.13, 0, 0] },
    { at: 0, leftHand: [0.42, 0.13, -0.38], leftElbow: [0.5, 0.5, -0.7], leftWrist: [0.3, 0, 0] },
    { at: 0.2, leftHand: [0.4, 0.07, -0.33] },
    { at: 0.5, leftHand: [0.43, 0.1, -0.35] },
    { at: 0.7, leftHand: [0.42, 0.07, -0.32] },
  ]),
};

/** On the way up: one knee driven high and the arms thrown wide. */
export const RISE: HeroClip = {
  seconds: 1,
  keys: [
    {
      at: 0,
      hips: [0, 0.98, 0],
      hipsTurn: [0.1, -0.15, 0],
      chestTurn: [0.26, 0.2, 0],
      headTurn: [0, 0, 0],
      leftHand: [0.56, 0.22, -0.24],
      rightHand: [-0.4, 0.5, 0.3],
      leftElbow: [0.4, 0.3, -0.9],
      rightElbow: [-0.7, -0.7, -0.2],
      leftFoot: [0.15, 0.62, 0.2],
      rightFoot: [-0.14, 0.36, -0.36],
      leftAnkle: [0.7, 0.1, 0],
      rightAnkle: [1.4, -0.1, 0],
    },
  ],
};

/** On the way down: arms up for balance, feet feeling for the ground. */
export const FALL: HeroClip = {
  seconds: 0.7,
  loops: true,
  keys: [
    {
      at: 0,
      hips: [0, 0.95, 0],
      hipsTurn: [0.05, -0.1, 0],
      chestTurn: [0.18, 0.05, 0.03],
      headTurn: [0.3, 0, 0],
      leftHand: [0.7, 0.6, -0.05],
      rightHand: [-0.68, 0.52, 0.1],
      leftElbow: [0.2, -0.6, -0.8],
      rightElbow: [-0.2, -0.6, -0.8],
      leftFoot: [0.2, 0.2, 0.16],
      rightFoot: [-0.2, 0.3, -0.2],
      leftAnkle: [0.5, 0.2, 0],
      rightAnkle: [0.9, -0.2, 0],
    },
    {
      at: 0.5,
      leftHand: [0.69, 0.53, 0.04],
      rightHand: [-0.69, 0.61, 0],
      leftFoot: [0.2, 0.26, 0.08],
      rightFoot: [-0.2, 0.23, -0.12],
    },
  ],
};

/** The legs trail for an instant before they tuck. */
export const TAKE_OFF: HeroClip = {
  seconds: 0.22,
  adds: true,
  keys: [
    { at: 0, hips: [0, -0.1, 0], chestTurn: [0.1, 0, 0], leftFoot: [0, 0, 0], rightFoot: [0, 0, 0] },
    { at: 0.4, hips: [0, 0.03, 0], chestTurn: [-0.14, 0, 0], leftFoot: [0, -0.16, -0.05], rightFoot: [0, -0.2, 0] },
    { at: 1, hips: [0, 0, 0], chestTurn: [0, 0, 0], leftFoot: [0, 0, 0], rightFoot: [0, 0, 0] },
  ],
};

export const LAND: HeroClip = {
  seconds: 0.36,
  adds: true,
  keys: [
    {
      at: 0,
      hips: [0, -0.06, 0],
      chestTurn: [0.05, 0, 0],
      headTurn: [0, 0, 0],
      leftHand: [0, 0, 0],
      rightHand: [0, 0, 0],
    },
    {
      at: 0.25,
      hips: [0, -0.28, -0.06],
      chestTurn: [0.42, 0, 0],
      headTurn: [0.25, 0, 0],
      leftHand: [0.12, 0.05, 0.1],
      rightHand: [-0.12, 0.05, 0.1],
    },
    { at: 1, hips: [0, 0, 0], chestTurn: [0, 0, 0], headTurn: [0, 0, 0], leftHand: [0, 0, 0], rightHand: [0, 0, 0] },
  ],
};
