import { Cut } from '#shared/content/weapons.ts';
import { TAU } from '#shared/core/math.ts';

/**
 * The way of a blade or a claw: an arc about the chest. The arm, the blade and the trail all follow it. Angles run from
 * straight ahead towards the left, in a plane that `roll` tips left side up.
 */
export interface Swing {
  readonly roll: number;
  readonly from: number;
  readonly to: number;
  /** Radians that the whole body turns meanwhile. */
  readonly spin?: number;
  /** The point leads, and there is no arc. */
  readonly thrusts?: boolean;
  /** 0 for the lightest cut and 1 for the heaviest, in sound, sparks and shake. */
  readonly weight: number;
}

/** By the strike's place in the katana's chain. */
export const SWINGS: Readonly<Record<(typeof Cut)[keyof typeof Cut], Swing>> & Readonly<Record<number, Swing>> = {
  [Cut.Slash]: { roll: -0.4, from: -1.9, to: 1.6, weight: 0 },
  [Cut.Backslash]: { roll: 0.32, from: 1.7, to: -1.8, weight: 0.15 },
  [Cut.Cleave]: { roll: -1.08, from: -2.3, to: 0.6, weight: 1 },
  [Cut.Whirlwind]: { roll: 0, from: -1.9, to: -1.1, spin: TAU, weight: 0.8 },
  [Cut.Uppercut]: { roll: 0.95, from: -1.2, to: 1.9, weight: 0.7 },
  [Cut.Thrust]: { roll: 0, from: -0.1, to: 0, thrusts: true, weight: 0.55 },
};

export const CLAW_SWING: Swing = { roll: 0.14, from: 1.75, to: -1.75, weight: 1 };

/** Seconds before and after its hit in which a swing covers its arc. */
export const SWEEP = { before: 0.05, after: 0.07 } as const;

/** About this height on the figure. */
export const SWING_HEIGHT = 1.2;
