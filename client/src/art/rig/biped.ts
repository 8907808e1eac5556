import { Euler, Matrix4, Vector3 } from 'three';
import { clamp } from '#shared/core/math.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { Pose } from './pose.ts';

/**
 * Each part is modelled in its bone's own space. The hips and chest share an origin and, like the head and feet, stand
 * upright facing +Z. Along a limb or a hand, +Y runs towards its tip, +Z is its back and +X (on the left) is outwards.
 */
export const Bone = { Hips: 0, Chest: 1, Head: 2 } as const;

export interface SideBones {
  readonly upperArm: number;
  readonly forearm: number;
  readonly hand: number;
  readonly thigh: number;
  readonly shin: number;
  readonly foot: number;
}

export const LEFT: SideBones = { upperArm: 3, forearm: 4, hand: 5, thigh: 6, shin: 7, foot: 8 };
export const RIGHT: SideBones = { upperArm: 9, forearm: 10, hand: 11, thigh: 12, shin: 13, foot: 14 };
export const BONE_COUNT = 15;

/** Joints are those of the left side, measured from the hips. */
export interface Proportions {
  readonly neck: Point;
  readonly shoulder: Point;
  readonly upperArm: number;
  readonly forearm: number;
  readonly hipJoint: Point;
  readonly thigh: number;
  readonly shin: number;
}

/** Where a knee points, in the hips' space: forward, a little out, and up enough to stay sane in a high kick. */
const KNEE_DIRECTION: Point = [0.22, 0.15, 1];
const ELBOW_IS_BACK = 1;
const KNEE_IS_FRONT = -1;

const angles = new Euler(0, 0, 0, 'YXZ');
const wrist = new Matrix4();
const [root, joint, tip, bend] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const [line, along, back, across] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

function setTurn(bone: Matrix4, turn: Vector3): Matrix4 {
  return bone.makeRotationFromEuler(angles.setFromVector3(turn));
}

function aimBone(bone: Matrix4, from: Vector3, to: Vector3): void {
  along.subVectors(to, from).normalize();
  bone.makeBasis(across, along, back.crossVectors(across, along)).setPosition(from);
}

/** Two-bone inverse kinematics from `root` towards `tip`, folding towards `bend`. Leaves `tip` where the limb ends. */
function solveLimb(upper: Matrix4, lower: Matrix4, upperLength: number, lowerLength: number, facing: number): void {
  line.subVectors(tip, root);
  const reach = clamp(line.length(), 0.2 * upperLength, 0.998 * (upperLength + lowerLength));
  line.normalize();
  bend.projectOnPlane(line).normalize();
  const toJoint = (upperLength ** 2 - lowerLength ** 2 + reach ** 2) / (2 * reach);
  const offLine = Math.sqrt(Math.max(0, upperLength ** 2 - toJoint ** 2));
  joint.copy(root).addScaledVector(line, toJoint).addScaledVector(bend, offLine);
  tip.copy(root).addScaledVector(line, reach);
  across.crossVectors(line, bend).multiplyScalar(facing);
  aimBone(upper, root, joint);
  aimBone(lower, joint, tip);
}

function solveSide(pose: Pose, body: Proportions, bones: readonly Matrix4[], side: 1 | -1): void {
  const isLeft = side === 1;
  const { upperArm, forearm, hand, thigh, shin, foot } = bonesOfSide(side);
  const [hips, chest] = [bones[Bone.Hips], bones[Bone.Chest]];

  root.set(body.shoulder[0] * side, body.shoulder[1], body.shoulder[2]).applyMatrix4(chest);
  tip.copy(isLeft ? pose.leftHand : pose.rightHand).applyMatrix4(chest);
  bend.copy(isLeft ? pose.leftElbow : pose.rightElbow).transformDirection(chest);
  solveLimb(bones[upperArm], bones[forearm], body.upperArm, body.forearm, ELBOW_IS_BACK);
  setTurn(wrist, isLeft ? pose.leftWrist : pose.rightWrist);
  bones[hand].multiplyMatrices(bones[forearm], wrist).setPosition(tip);

  root.set(body.hipJoint[0] * side, body.hipJoint[1], body.hipJoint[2]).applyMatrix4(hips);
  tip.copy(isLeft ? pose.leftFoot : pose.rightFoot);
  bend.set(KNEE_DIRECTION[0] * side, KNEE_DIRECTION[1], KNEE_DIRECTION[2]).transformDirection(hips);
  solveLimb(bones[thigh], bones[shin], body.thigh, body.shin, KNEE_IS_FRONT);
  setTurn(bones[foot], isLeft ? pose.leftAnkle : pose.rightAnkle).setPosition(tip);
}

/** For use inside a builder's `mirror`. */
export function bonesOfSide(side: 1 | -1): SideBones {
  return side === 1 ? LEFT : RIGHT;
}

/** Writes where each bone lies in the figure's own space. */
export function solveBones(pose: Pose, body: Proportions, bones: readonly Matrix4[]): void {
  setTurn(bones[Bone.Hips], pose.hipsTurn).setPosition(pose.hips);
  setTurn(bones[Bone.Chest], pose.chestTurn).setPosition(pose.hips);
  setTurn(bones[Bone.Head], pose.headTurn).setPosition(root.fromArray(body.neck).applyMatrix4(bones[Bone.Chest]));
  solveSide(pose, body, bones, 1);
  solveSide(pose, body, bones, -1);
}
