import { Cut, KATANA_CHAIN } from '#shared/content/weapons.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { HeroClip } from './movement-clips.ts';
import { NINJA_STANCE } from './ninja-body.ts';
import { SWEEP } from './swings.ts';

/** Seconds past a strike's lock for which its last pose is held, and in which it is then given up. */
export const SETTLE = { hold: 0.1, release: 0.2 } as const;

/** The body behind a strike. The sword arm is not posed here: it follows the swing. */
interface Form {
  readonly coiled: Partial<Stance>;
  readonly spent: Partial<Stance>;
}

const RIGHT_LUNGE: Partial<Stance> = {
  hips: [0, 0.7, 0.14],
  hipsTurn: [0.12, 0.45, 0],
  rightFoot: [-0.2, 0.07, 0.58],
  leftFoot: [0.26, 0.12, -0.5],
  rightAnkle: [0, 0, 0],
  leftAnkle: [0.6, 0.5, 0],
};
const LEFT_LUNGE: Partial<Stance> = {
  hips: [0, 0.7, 0.14],
  hipsTurn: [0.12, -0.45, 0],
  leftFoot: [0.22, 0.07, 0.58],
  rightFoot: [-0.28, 0.12, -0.5],
  rightAnkle: [0.6, -0.5, 0],
};

const FORMS: Readonly<Record<(typeof Cut)[keyof typeof Cut], Form>> & Readonly<Record<number, Form>> = {
  [Cut.Slash]: {
    coiled: { hips: [0, 0.84, -0.04], chestTurn: [0.02, -0.85, -0.1], leftHand: [0.2, 0.42, 0.4] },
    spent: { ...RIGHT_LUNGE, chestTurn: [0.38, 0.95, 0.12], leftHand: [0.55, 0.22, -0.3] },
  },
  [Cut.Backslash]: {
    coiled: { ...RIGHT_LUNGE, hips: [0, 0.8, 0], chestTurn: [0.12, 1.1, 0], leftHand: [0.4, 0.15, -0.1] },
    spent: { ...LEFT_LUNGE, chestTurn: [0.3, -0.7, -0.15], leftHand: [0.72, 0.45, -0.1] },
  },
  [Cut.Cleave]: {
    coiled: {
      hips: [0, 1.12, -0.08],
      chestTurn: [-0.35, -0.25, 0],
      headTurn: [-0.1, 0, 0],
      leftFoot: [0.16, 0.6, 0.25],
      rightFoot: [-0.16, 0.34, -0.3],
      rightAnkle: [0.9, 0, 0],
    },
    spent: { ...LEFT_LUNGE, hips: [0, 0.52, 0.2], chestTurn: [0.8, 0.1, 0], headTurn: [0.3, 0, 0] },
  },
  [Cut.Whirlwind]: {
    coiled: { hips: [0, 0.68, 0], chestTurn: [0.3, -1, 0], leftHand: [0, 0.4, 0.3], rightFoot: [-0.42, 0.07, -0.1] },
    spent: {
      hips: [0.08, 0.58, 0],
      hipsTurn: [0.15, 0, 0],
      chestTurn: [0.4, 0.1, 0],
      leftHand: [0.76, 0.5, -0.1],
      leftFoot: [0.34, 0.07, 0.1],
      rightFoot: [-0.66, 0.07, -0.05],
    },
  },
  [Cut.Uppercut]: {
    coiled: { ...LEFT_LUNGE, hips: [0, 0.55, 0], chestTurn: [0.7, -0.6, 0], leftHand: [0.3, 0.4, 0.36] },
    spent: {
      hips: [0, 1.3, 0.1],
      hipsTurn: [-0.1, 0.4, 0],
      chestTurn: [-0.3, 0.7, -0.15],
      headTurn: [-0.5, 0, 0],
      leftHand: [0.5, 0.05, -0.25],
      rightFoot: [-0.14, 0.86, 0.3],
      leftFoot: [0.14, 0.46, -0.16],
      leftAnkle: [1.1, 0, 0],
    },
  },
  [Cut.Thrust]: {
    coiled: { ...LEFT_LUNGE, hips: [0, 0.72, -0.05], chestTurn: [0.35, -0.9, 0], leftHand: [0.62, 0.55, 0.36] },
    spent: {
      ...RIGHT_LUNGE,
      hips: [0, 0.6, 0.26],
      rightFoot: [-0.14, 0.07, 0.76],
      chestTurn: [0.5, 1.05, 0],
      leftHand: [0.7, 0.45, -0.3],
    },
  },
};

/** By the strike's place in the chain, and timed by it. */
export const STRIKE_CLIPS: readonly HeroClip[] = KATANA_CHAIN.strikes.map(({ hitSeconds, lockSeconds }, strike) => {
  const { coiled, spent } = FORMS[strike];
  const seconds = lockSeconds + SETTLE.hold + SETTLE.release;
  return {
    seconds,
    keys: [
      { at: (hitSeconds - SWEEP.before) / seconds, ...NINJA_STANCE, ...coiled },
      { at: (hitSeconds + SWEEP.after) / seconds, ...NINJA_STANCE, ...spent },
      { at: (hitSeconds + SWEEP.after * 1.5) / seconds, ...NINJA_STANCE, ...spent },
      { at: 1, ...NINJA_STANCE, ...spent },
    ],
  };
});
