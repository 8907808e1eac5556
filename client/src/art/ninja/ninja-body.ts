import type { Point } from '#client/art/kit/placement.ts';
import { Bone, BONE_COUNT, type Proportions } from '#client/art/rig/biped.ts';
import type { Stance } from '#client/art/rig/pose.ts';

export const NINJA_BODY: Proportions = {
  neck: [0, 0.59, 0.01],
  shoulder: [0.225, 0.47, 0],
  upperArm: 0.29,
  forearm: 0.27,
  hipJoint: [0.1, -0.04, 0],
  thigh: 0.44,
  shin: 0.42,
};

/** Loose and ready, left foot forward. Every clip is laid over this. */
export const NINJA_STANCE: Stance = {
  hips: [0, 0.89, 0],
  hipsTurn: [0.04, -0.2, 0],
  chestTurn: [0.1, -0.12, 0],
  headTurn: [0.02, 0, 0],
  leftHand: [0.36, 0.02, 0.15],
  rightHand: [-0.37, 0, 0.09],
  leftElbow: [0.6, -0.3, -0.7],
  rightElbow: [-0.6, -0.3, -0.7],
  leftWrist: [0, 0, 0],
  rightWrist: [0, 0, 0],
  leftFoot: [0.23, 0.07, 0.13],
  rightFoot: [-0.24, 0.07, -0.13],
  leftAnkle: [0, 0.15, 0],
  rightAnkle: [0, -0.55, 0],
};

/** Carries the seal that glows at the right hand in build mode. */
export const SEAL_BONE: number = BONE_COUNT;

/** The katana's parts have a bone each, by which they are placed or hidden. */
export const KATANA_BONES: Readonly<Record<'scabbard' | 'hilt' | 'blade', number>> = {
  scabbard: SEAL_BONE + 1,
  hilt: SEAL_BONE + 2,
  blade: SEAL_BONE + 3,
};
/** Where it hangs, in the chest's space. */
export const SLUNG: Readonly<Record<'mouth' | 'tip', Point>> = {
  mouth: [-0.26, 0.66, -0.19],
  tip: [0.3, -0.03, -0.25],
};

/** A loose end of cloth in the player's colour, with a bone at each node. */
export interface Tail {
  readonly firstBone: number;
  readonly nodes: number;
  /** Metres from one node to the next. */
  readonly link: number;
  readonly width: number;
  readonly brightness: number;
  readonly parent: number;
  /** Where it is tied, in its parent's space. */
  readonly knot: Point;
  /** The share of the air's push that it feels: a heavy end hangs lower. */
  readonly lightness: number;
}

const LOOSE_ENDS: readonly Omit<Tail, 'firstBone'>[] = [
  { nodes: 11, link: 0.1, width: 0.15, brightness: 1, parent: Bone.Chest, knot: [0.07, 0.57, -0.16], lightness: 1 },
  { nodes: 9, link: 0.1, width: 0.12, brightness: 0.6, parent: Bone.Chest, knot: [0.08, 0.53, -0.16], lightness: 0.55 },
  { nodes: 5, link: 0.11, width: 0.1, brightness: 0.85, parent: Bone.Hips, knot: [0.03, 0.06, -0.17], lightness: 0.22 },
];

function bonesBefore(tail: number): number {
  return LOOSE_ENDS.slice(0, tail).reduce((count, { nodes }) => count + nodes, KATANA_BONES.blade + 1);
}

/** The scarf's two ends and the sash's one. */
export const TAILS: readonly Tail[] = LOOSE_ENDS.map((tail, index) => ({ ...tail, firstBone: bonesBefore(index) }));
export const NINJA_BONE_COUNT: number = bonesBefore(LOOSE_ENDS.length);
