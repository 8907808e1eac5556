import { Vector3 } from 'three';
import type { Point } from '#client/art/kit/placement.ts';

/**
 * What can be posed on anything with two arms and two legs. The figure faces +Z, so its left is +X.
 *
 * - `hips` and the feet are places in the figure's own space, with the ground at y = 0.
 * - The hands are places in the chest's space, whose origin is the hips; the elbows are directions there.
 * - The rest are turns: pitch (positive bows forward), yaw and roll. A wrist turns from its forearm, and all
 *   others from the figure, so a layer that sets the chest aims it whatever the hips do.
 */
export const CHANNELS = [
  'hips',
  'hipsTurn',
  'chestTurn',
  'headTurn',
  'leftHand',
  'rightHand',
  'leftElbow',
  'rightElbow',
  'leftWrist',
  'rightWrist',
  'leftFoot',
  'rightFoot',
  'leftAnkle',
  'rightAnkle',
] as const;
export type Channel = (typeof CHANNELS)[number];

/** A pose as written down. */
export type Stance = Readonly<Record<Channel, Point>>;

/** A pose being worked on. */
export type Pose = Readonly<Record<Channel, Vector3>>;

const MIRRORS: Readonly<Record<Channel, readonly [opposite: Channel, kind: 'place' | 'turn']>> = {
  hips: ['hips', 'place'],
  hipsTurn: ['hipsTurn', 'turn'],
  chestTurn: ['chestTurn', 'turn'],
  headTurn: ['headTurn', 'turn'],
  leftHand: ['rightHand', 'place'],
  rightHand: ['leftHand', 'place'],
  leftElbow: ['rightElbow', 'place'],
  rightElbow: ['leftElbow', 'place'],
  leftWrist: ['rightWrist', 'turn'],
  rightWrist: ['leftWrist', 'turn'],
  leftFoot: ['rightFoot', 'place'],
  rightFoot: ['leftFoot', 'place'],
  leftAnkle: ['rightAnkle', 'turn'],
  rightAnkle: ['leftAnkle', 'turn'],
};

export function createPose(stance: Stance): Pose {
  return Object.fromEntries(CHANNELS.map((channel) => [channel, new Vector3(...stance[channel])])) as Pose;
}

export function resetPose(pose: Pose, stance: Stance): void {
  for (const channel of CHANNELS) pose[channel].fromArray(stance[channel]);
}

/** The same pose with left and right swapped. */
export function mirrorStance(stance: Partial<Stance>): Partial<Stance> {
  const mirrored: Partial<Record<Channel, Point>> = {};
  for (const channel of CHANNELS) {
    const value = stance[channel];
    if (!value) continue;
    const [opposite, kind] = MIRRORS[channel];
    mirrored[opposite] = kind === 'place' ? [-value[0], value[1], value[2]] : [value[0], -value[1], -value[2]];
  }
  return mirrored;
}
