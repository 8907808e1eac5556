import { CLIMB } from '#shared/content/parkour.ts';
import { type Key, mirrorKeys } from '#client/art/rig/clip.ts';
import type { HeroClip } from './movement-clips.ts';

/** The hero already faces away from the wall: coiled against it, then stretched out from it. */
export const WALL_KICK: HeroClip = {
  seconds: 0.46,
  keys: [
    {
      at: 0.1,
      hips: [0, 0.85, 0],
      hipsTurn: [0.7, 0, 0],
      chestTurn: [0.75, 0.3, 0],
      headTurn: [-0.1, 0, 0],
      leftHand: [0.45, 0.15, -0.35],
      rightHand: [-0.25, 0.35, 0.25],
      leftFoot: [0.14, 0.65, -0.42],
      rightFoot: [-0.14, 0.42, -0.45],
      leftAnkle: [1.6, 0, 0],
      rightAnkle: [1.6, 0, 0],
    },
    {
      at: 0.42,
      hips: [0, 1, 0.05],
      hipsTurn: [0.5, 0.2, 0],
      chestTurn: [0.42, -0.3, 0.1],
      headTurn: [-0.3, 0, 0],
      leftHand: [0.3, 0.95, 0.25],
      rightHand: [-0.55, 0.15, -0.3],
      leftFoot: [0.12, 0.38, -0.62],
      rightFoot: [-0.16, 0.66, 0.12],
      rightAnkle: [0.9, 0, 0],
    },
    {
      at: 1,
      hipsTurn: [0.15, 0, 0],
      chestTurn: [0.25, 0, 0],
      leftHand: [0.55, 0.6, 0.15],
      leftFoot: [0.15, 0.35, -0.3],
    },
  ],
};

/** A wire that takes hold of nothing: the arm is flung after it, and snatched back. */
export const WIRE_SHOT: HeroClip = {
  seconds: 0.5,
  keys: [
    { at: 0, chestTurn: [0.1, 0.2, 0], rightHand: [-0.3, 0.45, 0.25], rightElbow: [-0.7, -0.7, -0.1] },
    { at: 0.2, chestTurn: [0.12, 0.55, 0], rightHand: [-0.5, 0.6, 0.48] },
    { at: 0.5, chestTurn: [0.1, 0.5, 0], rightHand: [-0.48, 0.6, 0.46] },
    { at: 0.8, chestTurn: [0.05, -0.15, 0], rightHand: [-0.38, 0.42, 0.08] },
  ],
};

/** Played by the swing and not by time: the legs trail on the way down, and are thrown ahead on the way up. */
export const SWING: HeroClip = {
  seconds: 1,
  keys: [
    {
      at: 0,
      hips: [0, 0.92, 0],
      hipsTurn: [0.35, 0.25, 0],
      chestTurn: [0.05, 0.5, -0.18],
      headTurn: [-0.2, 0, 0],
      leftHand: [0.7, 0.34, -0.22],
      rightHand: [-0.2, 1, 0.1],
      leftElbow: [0.2, -0.4, -0.9],
      rightElbow: [-0.9, 0, -0.3],
      leftFoot: [0.2, 0.42, -0.62],
      rightFoot: [-0.15, 0.38, -0.2],
      leftAnkle: [1.9, 0, 0],
      rightAnkle: [1.3, 0, 0],
    },
    {
      at: 0.55,
      hipsTurn: [-0.05, 0.3, 0],
      leftHand: [0.74, 0.4, -0.12],
      leftFoot: [0.24, 0.3, -0.45],
      rightFoot: [-0.14, 0.55, 0.12],
      leftAnkle: [1.5, 0.2, 0],
      rightAnkle: [0.9, 0, 0],
    },
    {
      at: 1,
      hipsTurn: [-0.4, 0.25, 0],
      chestTurn: [-0.12, 0.45, -0.18],
      headTurn: [0.05, 0, 0],
      leftHand: [0.66, 0.2, -0.22],
      leftFoot: [0.2, 0.3, -0.08],
      rightFoot: [-0.12, 0.5, 0.52],
      leftAnkle: [1, 0.2, 0],
      rightAnkle: [0.1, 0, 0],
    },
  ],
};

/** Off the wire: the chest opens, and the knees come up for the flight. */
export const LET_FLY: HeroClip = {
  seconds: 0.75,
  keys: [
    {
      at: 0.22,
      hips: [0, 1, 0.05],
      hipsTurn: [0.25, 0, 0],
      chestTurn: [-0.2, 0, 0],
      headTurn: [-0.25, 0, 0],
      leftHand: [0.72, 0.62, -0.18],
      rightHand: [-0.68, 0.72, -0.15],
      leftFoot: [0.16, 0.4, -0.52],
      rightFoot: [-0.16, 0.3, -0.36],
      leftAnkle: [1.8, 0, 0],
      rightAnkle: [1.5, 0, 0],
    },
    {
      at: 0.7,
      hips: [0, 0.98, 0],
      hipsTurn: [0, 0, 0],
      chestTurn: [0.4, 0, 0],
      headTurn: [0.25, 0, 0],
      leftHand: [0.74, 0.5, -0.12],
      rightHand: [-0.74, 0.5, -0.12],
      leftFoot: [0.17, 0.62, 0.16],
      rightFoot: [-0.17, 0.52, 0],
      leftAnkle: [0.6, 0, 0],
      rightAnkle: [0.9, 0, 0],
    },
  ],
};

/** Overarm with the left hand, since the right may be holding on. */
export const CRYSTAL_THROW: HeroClip = {
  seconds: 0.42,
  keys: [
    { at: 0, chestTurn: [0, 0.35, 0], leftHand: [0.48, 0.78, -0.15], leftElbow: [0.9, -0.4, -0.1] },
    { at: 0.25, chestTurn: [0.2, -0.3, 0], leftHand: [0.42, 0.75, 0.42] },
    { at: 0.55, chestTurn: [0.25, -0.35, 0], leftHand: [0.3, 0.4, 0.48] },
    { at: 1, chestTurn: [0.12, -0.1, 0], leftHand: [0.34, 0.2, 0.25], leftElbow: [0.6, -0.5, -0.5] },
  ],
};

/** Both hands on the hold, and the toes braced against the wall. */
const HANGING: Omit<Key, 'at'> = {
  hips: [0, 1.02, -0.1],
  hipsTurn: [0.1, 0, 0],
  chestTurn: [0.22, 0, 0],
  headTurn: [-0.3, 0, 0],
  leftHand: [0.1, 0.92, 0.2],
  rightHand: [-0.1, 0.92, 0.2],
  leftElbow: [0.9, -0.4, 0],
  rightElbow: [-0.9, -0.4, 0],
  leftFoot: [0.27, 0.52, 0.2],
  rightFoot: [-0.2, 0.26, 0.22],
  leftAnkle: [-0.4, 0.5, 0],
  rightAnkle: [-0.1, -0.4, 0],
};

export const HANG_ON: HeroClip = {
  seconds: 2.8,
  loops: true,
  keys: [
    { ...HANGING, at: 0 },
    { at: 0.5, hips: [0.025, 1, -0.12], chestTurn: [0.25, 0, 0.03], headTurn: [-0.38, 0.12, 0] },
  ],
};

/** A lunge to the next hold, with the left hand leading. */
export const REACH_LEFT: HeroClip = {
  seconds: CLIMB.moveSeconds,
  keys: [
    { ...HANGING, at: 0, hips: [0, 0.92, -0.12] },
    {
      at: 0.45,
      hips: [0, 1.06, -0.06],
      hipsTurn: [0.05, 0, -0.1],
      chestTurn: [0.12, -0.2, 0.14],
      headTurn: [-0.55, 0.15, 0],
      rightHand: [-0.52, 0.2, 0.15],
      leftFoot: [0.18, 0.6, 0.1],
      rightFoot: [-0.22, 0.2, 0],
      rightAnkle: [1, 0, 0],
    },
    { ...HANGING, at: 1 },
  ],
};

export const REACH_RIGHT: HeroClip = { ...REACH_LEFT, keys: mirrorKeys(REACH_LEFT.keys) };

/** Off a hold: the arms haul down as the legs drive, then swing up for whatever is next. */
export const LEAP_OFF: HeroClip = {
  seconds: 0.5,
  keys: [
    {
      at: 0.15,
      hips: [0, 1, -0.05],
      chestTurn: [0.1, 0, 0],
      headTurn: [-0.5, 0, 0],
      leftHand: [0.42, 0.15, 0.15],
      rightHand: [-0.42, 0.15, 0.15],
      leftFoot: [0.14, 0.16, 0],
      rightFoot: [-0.14, 0.14, -0.08],
      leftAnkle: [1, 0, 0],
      rightAnkle: [1.1, 0, 0],
    },
    {
      at: 0.65,
      chestTurn: [0, 0, 0],
      leftHand: [0.4, 0.92, 0.15],
      rightHand: [-0.45, 0.8, 0.2],
      leftFoot: [0.16, 0.52, 0.05],
      rightFoot: [-0.15, 0.3, -0.2],
    },
  ],
};
