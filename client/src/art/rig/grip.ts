import { Euler, Quaternion, Vector3 } from 'three';
import type { Proportions } from './biped.ts';
import type { Pose } from './pose.ts';

export type Hand = 'leftHand' | 'rightHand';

/** A wrist that should be at a place in the figure's own space. */
export interface Grip {
  readonly hand: Hand;
  readonly at: Vector3;
  /** 0 leaves the hand to its clip. */
  readonly weight: number;
  /** The most metres that the body moves to bring the place within reach. */
  readonly give: number;
}

/** An arm at its very longest looks locked. */
const COMFORTABLE_REACH = 0.96;

const angles = new Euler(0, 0, 0, 'YXZ');
const chest = new Quaternion();
const [shoulder, arm] = [new Vector3(), new Vector3()];

/** Sets `shoulder`, and `arm` as the way from it to the grip, both in the chest's space. */
function measure(pose: Pose, body: Proportions, { hand, at }: Grip): void {
  shoulder.fromArray(body.shoulder);
  if (hand === 'rightHand') shoulder.x *= -1;
  chest.setFromEuler(angles.setFromVector3(pose.chestTurn));
  arm.subVectors(at, pose.hips).applyQuaternion(chest.invert()).sub(shoulder);
  chest.invert();
}

/** Puts hands on things. An arm that cannot reach draws the body after it, and failing that points the way. */
export function applyGrips(pose: Pose, body: Proportions, grips: readonly Grip[]): void {
  const reach = (body.upperArm + body.forearm) * COMFORTABLE_REACH;
  for (const grip of grips) {
    measure(pose, body, grip);
    const shortfall = Math.min(Math.max(0, arm.length() - reach), grip.give);
    arm.setLength(shortfall * grip.weight).applyQuaternion(chest);
    pose.hips.add(arm);
    // A body that stoops to a grip keeps its feet out of the ground.
    arm.y = Math.max(0, arm.y);
    for (const foot of [pose.leftFoot, pose.rightFoot]) foot.add(arm);
  }
  for (const grip of grips) {
    measure(pose, body, grip);
    pose[grip.hand].lerp(arm.clampLength(0, reach).add(shoulder), grip.weight);
  }
}
