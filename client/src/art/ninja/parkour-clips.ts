import { PARKOUR_ACTIONS, type ParkourActionId } from '#shared/content/parkour.ts';
import type { Key } from '#client/art/rig/clip.ts';
import type { Hand } from '#client/art/rig/grip.ts';
import type { HeroClip } from './movement-clips.ts';

/** When a hand is on what the move is done to, as shares of its clip, and where. */
export interface Grasp {
  readonly hand: Hand;
  readonly from: number;
  readonly until: number;
  /** Metres to the left of the ledge's point, and past its edge. */
  readonly aside: number;
  readonly ahead: number;
}

/** The feet follow the action's own curve, so these keys share the times of that curve's. */
export interface ParkourClip extends HeroClip {
  readonly grasps: readonly Grasp[];
}

const HANDS_APART = 0.27;

function bothHands(from: number, until: number): Grasp[] {
  return [
    { hand: 'leftHand', from, until, aside: HANDS_APART, ahead: 0.03 },
    { hand: 'rightHand', from, until: until + 0.04, aside: -HANDS_APART, ahead: 0.03 },
  ];
}

/** A hurdler's split, with no hands: the left leg leads, and the right folds out to the side behind it. */
const HURDLE: readonly Key[] = [
  {
    at: 0,
    hips: [0, 0.86, 0],
    hipsTurn: [0.2, -0.1, 0],
    chestTurn: [0.35, 0.1, 0],
    headTurn: [0.1, 0, 0],
    leftHand: [0.36, 0.1, -0.15],
    rightHand: [-0.25, 0.35, 0.3],
    leftElbow: [0.4, 0.3, -0.9],
    rightElbow: [-0.6, -0.7, -0.2],
    leftFoot: [0.13, 0.45, 0.3],
    rightFoot: [-0.12, 0.1, -0.3],
    leftAnkle: [0.3, 0, 0],
    rightAnkle: [0.8, 0, 0],
  },
  {
    at: 0.42,
    hips: [0, 0.68, -0.05],
    hipsTurn: [0.15, -0.45, -0.2],
    chestTurn: [0.8, 0.4, 0],
    headTurn: [0.1, 0, 0],
    leftHand: [0.62, 0.25, -0.28],
    rightHand: [-0.2, 0.8, 0.42],
    leftFoot: [0.1, 0.56, 0.78],
    rightFoot: [-0.42, 0.56, -0.5],
    leftAnkle: [-0.9, 0, 0],
    rightAnkle: [1.7, -0.7, 0],
  },
  {
    at: 0.75,
    hips: [0, 0.82, 0],
    hipsTurn: [0.15, 0, -0.15],
    chestTurn: [0.5, -0.05, 0],
    leftHand: [0.5, 0.35, 0.1],
    rightHand: [-0.6, 0.3, 0],
    rightElbow: [-0.4, 0.2, -0.9],
    leftFoot: [0.1, 0.16, 0.48],
    rightFoot: [-0.3, 0.52, -0.15],
    leftAnkle: [0, 0, 0],
  },
  {
    at: 1,
    hips: [0, 0.8, 0],
    hipsTurn: [0.2, 0.1, 0],
    chestTurn: [0.4, -0.2, 0],
    leftHand: [0.25, 0.32, 0.3],
    rightHand: [-0.38, 0.12, -0.15],
    leftFoot: [0.1, 0.07, 0.08],
    rightFoot: [-0.14, 0.4, 0.1],
    rightAnkle: [0.7, 0, 0],
  },
];

/** The left hand takes the weight, and both legs swing over to the right. */
const VAULT: readonly Key[] = [
  {
    at: 0,
    hips: [0, 0.82, 0],
    hipsTurn: [0.2, 0, 0],
    chestTurn: [0.4, -0.2, 0],
    headTurn: [0.1, 0, 0],
    leftHand: [0.25, 0.55, 0.45],
    rightHand: [-0.4, 0.1, -0.2],
    leftElbow: [0.6, -0.3, -0.7],
    rightElbow: [-0.4, -0.2, -0.9],
    leftFoot: [0.1, 0.08, -0.15],
    rightFoot: [-0.14, 0.35, 0.2],
    leftAnkle: [0.6, 0, 0],
    rightAnkle: [0.5, 0, 0],
  },
  {
    at: 0.25,
    hips: [-0.14, 0.84, 0],
    hipsTurn: [0.1, 0, -0.55],
    chestTurn: [0.65, -0.2, -0.45],
    rightHand: [-0.7, 0.5, -0.1],
    leftFoot: [-0.3, 0.35, -0.1],
    rightFoot: [-0.6, 0.65, 0.1],
  },
  {
    at: 0.46,
    hips: [-0.24, 0.52, 0.05],
    hipsTurn: [-0.45, 0, -1.15],
    chestTurn: [0.05, 0, -0.95],
    headTurn: [0.15, 0, -0.35],
    leftHand: [0.7, 0.3, -0.1],
    rightHand: [-0.68, 0.72, 0.1],
    leftFoot: [-0.62, 0.36, 0.42],
    rightFoot: [-0.82, 0.62, 0.6],
    leftAnkle: [0.1, -0.7, -0.7],
    rightAnkle: [-0.3, -0.7, -0.8],
  },
  {
    at: 0.75,
    hips: [-0.08, 0.76, 0],
    hipsTurn: [-0.3, 0, -0.35],
    chestTurn: [0.05, 0.15, -0.3],
    leftHand: [0.58, 0.25, -0.3],
    rightHand: [-0.66, 0.55, 0.15],
    leftFoot: [0, 0.3, 0.25],
    rightFoot: [-0.3, 0.18, 0.5],
  },
  {
    at: 1,
    hips: [0, 0.72, 0],
    hipsTurn: [0.2, 0, 0],
    chestTurn: [0.5, 0, 0],
    headTurn: [0.15, 0, 0],
    leftHand: [0.45, 0.2, 0.15],
    rightHand: [-0.48, 0.2, 0],
    leftFoot: [0.16, 0.12, -0.18],
    rightFoot: [-0.15, 0.07, 0.18],
    leftAnkle: [0.5, 0, 0],
    rightAnkle: [0, 0, 0],
  },
];

const REACHING_UP: Omit<Key, 'at'> = {
  hips: [0, 0.86, 0],
  hipsTurn: [0.1, 0, 0],
  chestTurn: [0.15, 0, 0],
  headTurn: [-0.4, 0, 0],
  leftHand: [0.3, 0.8, 0.32],
  rightHand: [-0.3, 0.75, 0.35],
  leftElbow: [0.9, -0.4, -0.2],
  rightElbow: [-0.9, -0.4, -0.2],
  leftFoot: [0.15, 0.35, 0.15],
  rightFoot: [-0.14, 0.08, -0.12],
  leftAnkle: [0.2, 0, 0],
  rightAnkle: [0.6, 0, 0],
};

/** From the chest level with the ledge, by way of a knee on it, to standing. */
function pullingOver(chestUp: number, kneeUp: number): Key[] {
  return [
    {
      at: chestUp,
      hips: [0, 0.9, -0.04],
      hipsTurn: [0.3, 0, 0],
      chestTurn: [0.35, 0, 0],
      headTurn: [0, 0, 0],
      leftElbow: [0.7, 0.2, -0.7],
      rightElbow: [-0.7, 0.2, -0.7],
      leftFoot: [0.2, 0.42, 0.2],
      rightFoot: [-0.14, 0.1, 0.1],
      leftAnkle: [-0.2, 0.2, 0],
      rightAnkle: [0.7, 0, 0],
    },
    {
      at: kneeUp,
      hips: [-0.03, 0.66, -0.12],
      hipsTurn: [0.55, 0.25, 0.2],
      chestTurn: [1.05, 0, 0],
      headTurn: [0.25, 0, 0],
      leftHand: [0.32, 0.3, 0.45],
      rightHand: [-0.32, 0.3, 0.45],
      leftFoot: [0.42, 0.39, 0.3],
      rightFoot: [-0.12, 0, -0.12],
      leftAnkle: [0.1, 0.4, 0],
      rightAnkle: [1.1, 0, 0],
    },
    {
      at: 1,
      hips: [0, 0.7, -0.04],
      hipsTurn: [0.3, 0, 0],
      chestTurn: [0.6, 0, 0],
      headTurn: [0.1, 0, 0],
      leftHand: [0.4, 0.1, 0.05],
      rightHand: [-0.36, 0.2, 0.25],
      leftElbow: [0.6, -0.3, -0.7],
      rightElbow: [-0.6, -0.3, -0.7],
      leftFoot: [0.2, 0.07, 0.06],
      rightFoot: [-0.15, 0.2, -0.22],
      leftAnkle: [0, 0.15, 0],
      rightAnkle: [0.8, 0, 0],
    },
  ];
}

/** Two steps up the wall, and a moment at full stretch. */
const RUNNING_UP: readonly Key[] = [
  { ...REACHING_UP, at: 0, leftHand: [0.36, 0.15, -0.1], rightHand: [-0.3, 0.45, 0.3] },
  {
    at: 0.11,
    hips: [0, 0.92, -0.1],
    leftFoot: [0.14, 0.62, 0.26],
    rightFoot: [-0.14, 0.1, 0],
    leftAnkle: [-0.6, 0, 0],
  },
  {
    at: 0.23,
    leftHand: [0.28, 0.9, 0.25],
    rightHand: [-0.28, 0.95, 0.22],
    leftFoot: [0.14, 0.18, 0.2],
    rightFoot: [-0.15, 0.62, 0.24],
    rightAnkle: [-0.6, 0, 0],
  },
  {
    at: 0.37,
    hips: [0, 1.02, -0.04],
    chestTurn: [0.16, 0, 0],
    headTurn: [-0.5, 0, 0],
    leftElbow: [0.9, -0.4, -0.2],
    rightElbow: [-0.9, -0.4, -0.2],
    leftFoot: [0.16, 0.25, 0.15],
    rightFoot: [-0.16, 0.34, 0.24],
  },
];

export const PARKOUR_CLIPS: Readonly<Record<ParkourActionId, ParkourClip>> = {
  hurdle: { seconds: PARKOUR_ACTIONS.hurdle.seconds, keys: HURDLE, grasps: [] },
  vault: {
    seconds: PARKOUR_ACTIONS.vault.seconds,
    keys: VAULT,
    grasps: [{ hand: 'leftHand', from: 0.25, until: 0.5, aside: 0.22, ahead: 0.14 }],
  },
  mantle: {
    seconds: PARKOUR_ACTIONS.mantle.seconds,
    keys: [{ ...REACHING_UP, at: 0 }, ...pullingOver(0.3, 0.7)],
    grasps: bothHands(0.2, 0.72),
  },
  climb: {
    seconds: PARKOUR_ACTIONS.climb.seconds,
    keys: [...RUNNING_UP, ...pullingOver(0.6, 0.85)],
    grasps: bothHands(0.35, 0.85),
  },
};
