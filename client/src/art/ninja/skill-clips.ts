import { DASH, FOLLOW_THROUGH_SECONDS, type SkillId, SKILLS } from '#shared/content/skills.ts';
import type { Stance } from '#client/art/rig/pose.ts';
import type { HeroClip } from './movement-clips.ts';
import { CLAW_SWING, type Swing } from './swings.ts';

/** How the body casts a skill. The curse is in the left arm. */
export interface SkillForm {
  /** For one with a cast time. */
  readonly cast?: HeroClip;
  readonly release: HeroClip;
  /** How many times the size of the hand the claw grows at the release. */
  readonly clawSize: number;
  /** The claw's way, if the arm follows one. */
  readonly swing?: Swing;
}

const WIDE: Partial<Stance> = { hips: [0, 0.74, 0], leftFoot: [0.34, 0.07, 0.3], rightFoot: [-0.34, 0.07, -0.34] };

function between(seconds: number, from: Partial<Stance>, to: Partial<Stance>, arrives = 0.25): HeroClip {
  return {
    seconds,
    keys: [
      { at: 0, ...from },
      { at: arrives, ...to },
      { at: Math.min(0.99, arrives * 1.3), ...to },
    ],
  };
}

function release(from: Partial<Stance>, to: Partial<Stance>): HeroClip {
  return between(FOLLOW_THROUGH_SECONDS, from, to);
}

const PALM_OUT: Partial<Stance> = {
  ...WIDE,
  chestTurn: [0.25, -0.75, 0],
  leftHand: [0.6, 0.6, 0.42],
  leftElbow: [0.3, -0.9, -0.2],
  leftWrist: [-0.5, 0, 0],
  rightHand: [-0.55, 0.15, -0.15],
};
const CLAW_HIGH: Partial<Stance> = { ...WIDE, chestTurn: [-0.15, -0.4, 0.1], leftHand: [0.48, 0.92, 0.26] };
const HUNCHED: Partial<Stance> = {
  ...WIDE,
  hips: [0, 0.62, 0],
  chestTurn: [0.7, 0, 0],
  headTurn: [0.7, 0, 0],
  leftHand: [-0.08, 0.45, 0.24],
  rightHand: [0.02, 0.35, 0.26],
};
const DARTING: Partial<Stance> = {
  hips: [0, 0.62, 0.1],
  hipsTurn: [0.7, 0, 0],
  chestTurn: [1.05, 0, 0],
  headTurn: [0.1, 0, 0],
  leftHand: [0.42, 0, -0.24],
  rightHand: [-0.42, 0, -0.24],
  leftFoot: [0.12, 0.26, 0.3],
  rightFoot: [-0.12, 0.3, -0.72],
  leftAnkle: [0.5, 0, 0],
  rightAnkle: [1.4, 0, 0],
};

export const SKILL_FORMS: Readonly<Record<SkillId, SkillForm>> = {
  // Gathered at the hip, and pushed away.
  curseBlast: {
    cast: between(
      SKILLS.curseBlast.castSeconds,
      { ...WIDE, chestTurn: [0.15, 0.2, 0], leftHand: [0.4, 0.35, 0.3] },
      { ...WIDE, chestTurn: [0.2, 0.75, 0], leftHand: [0.5, 0.3, 0.02], rightHand: [-0.3, 0.42, 0.4] },
      0.7,
    ),
    release: release(PALM_OUT, { ...PALM_OUT, chestTurn: [0.08, -0.6, 0], leftHand: [0.56, 0.66, 0.38] }),
    clawSize: 1.3,
  },
  // It reaches for the victim, lifts, and tears down.
  rupture: {
    cast: between(SKILLS.rupture.castSeconds, PALM_OUT, CLAW_HIGH, 0.75),
    release: release(CLAW_HIGH, { ...WIDE, chestTurn: [0.6, 0.5, 0], leftHand: [0.5, 0.05, 0.05] }),
    clawSize: 1.5,
  },
  // The claw is driven into the ground.
  fear: {
    release: release(CLAW_HIGH, {
      ...WIDE,
      hips: [0, 0.46, -0.05],
      chestTurn: [0.95, -0.4, 0],
      headTurn: [-0.1, 0, 0],
      leftHand: [0.35, 0.3, 0.5],
      rightHand: [-0.68, 0.5, -0.25],
    }),
    clawSize: 1.7,
  },
  // Hunched, and then thrown open.
  curseArmour: {
    release: release(HUNCHED, {
      ...WIDE,
      hips: [0, 0.82, 0],
      chestTurn: [-0.3, 0, 0],
      headTurn: [-0.5, 0, 0],
      leftHand: [0.7, 0.3, 0],
      rightHand: [-0.7, 0.3, 0],
    }),
    clawSize: 1.2,
  },
  dash: { release: between(DASH.seconds, DARTING, DARTING), clawSize: 0 },
  cursedClaw: {
    release: release(
      { ...WIDE, chestTurn: [0.1, 0.9, 0] },
      { ...WIDE, hips: [0, 0.62, 0.15], chestTurn: [0.45, -1.15, 0], rightHand: [-0.6, 0.3, -0.3] },
    ),
    clawSize: 3.6,
    swing: CLAW_SWING,
  },
};
