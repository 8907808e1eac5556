import type { Hitbox } from '#shared/combat/chain.ts';

/** A skill's place in this list is its number in a hero's state. An input names it by that number plus one. */
export const SKILL_IDS = ['curseBlast', 'rupture', 'fear', 'curseArmour', 'dash', 'cursedClaw'] as const;
export type SkillId = (typeof SKILL_IDS)[number];

export const ACTION_BAR_SLOTS = 5;

export const ENERGY = {
  max: 100,
  perSecond: 2,
  perKill: 2,
  /** The most that kills return in any one second. */
  killCapPerSecond: 6,
} as const;

/** How far off a skill's target may be. */
export const SKILL_RANGE = 30;

/** Times the damage that a ruptured monster takes. */
export const RUPTURE_FACTOR = 2;

/** Taken off every blow while Curse Armour lasts. */
export const ARMOUR_POINTS = 10;

export const DASH = {
  seconds: 1 / 6,
  /** Straight after another dash, and once rested. The slower keeps a chain of them within 1.3 times a sprint. */
  speed: [15, 33],
  restSeconds: 1.5,
} as const;

export type SkillEffect =
  | { readonly kind: 'projectile'; readonly damage: number; readonly speed: number }
  | { readonly kind: 'debuff'; readonly affliction: 'rupture'; readonly seconds: number }
  | { readonly kind: 'area'; readonly affliction: 'fear'; readonly radius: number; readonly seconds: number }
  | { readonly kind: 'buff'; readonly seconds: number }
  | { readonly kind: 'movement' }
  | {
      readonly kind: 'melee';
      readonly damage: number;
      readonly hitboxes: readonly Hitbox[];
      readonly cleave: number;
      readonly knockback: number;
    };

export interface SkillDefinition {
  readonly name: string;
  readonly description: string;
  readonly energy: number;
  /** From its release; for a movement, from the end of its burst. */
  readonly cooldownSeconds: number;
  /** 0 is instant. */
  readonly castSeconds: number;
  /** Whether moving breaks its cast. */
  readonly interruptible: boolean;
  readonly needsTarget: boolean;
  readonly effect: SkillEffect;
}

export const SKILLS: Readonly<Record<SkillId, SkillDefinition>> = {
  curseBlast: {
    name: 'Curse Blast',
    description: 'A bolt that follows its target, and does 50 damage.',
    energy: 5,
    cooldownSeconds: 0.5,
    castSeconds: 0.5,
    interruptible: true,
    needsTarget: true,
    effect: { kind: 'projectile', damage: 50, speed: 32 },
  },
  rupture: {
    name: 'Rupture',
    description: 'The target takes double damage from everyone for 12 seconds.',
    energy: 15,
    cooldownSeconds: 1,
    castSeconds: 1,
    interruptible: true,
    needsTarget: true,
    effect: { kind: 'debuff', affliction: 'rupture', seconds: 12 },
  },
  fear: {
    name: 'Fear',
    description: 'Monsters near you cannot move for 3 seconds. Afterwards they shake it off for a while.',
    energy: 15,
    cooldownSeconds: 3,
    castSeconds: 0,
    interruptible: false,
    needsTarget: false,
    effect: { kind: 'area', affliction: 'fear', radius: 8, seconds: 3 },
  },
  curseArmour: {
    name: 'Curse Armour',
    description: 'Every hit does 10 less to you, for 15 seconds.',
    energy: 10,
    cooldownSeconds: 15,
    castSeconds: 0,
    interruptible: false,
    needsTarget: false,
    effect: { kind: 'buff', seconds: 15 },
  },
  dash: {
    name: 'Dash',
    description: 'A burst forward, longer when you are rested. It works once in the air.',
    energy: 0,
    cooldownSeconds: 0.1,
    castSeconds: 0,
    interruptible: false,
    needsTarget: false,
    effect: { kind: 'movement' },
  },
  cursedClaw: {
    name: 'Cursed Claw',
    description: 'A wide sweep of the claw that does 70 damage and throws monsters back.',
    energy: 20,
    cooldownSeconds: 2.5,
    castSeconds: 0,
    interruptible: false,
    needsTarget: false,
    effect: {
      kind: 'melee',
      damage: 70,
      hitboxes: [{ reach: 4.5, arcDegrees: 200, height: 3.5 }],
      cleave: 24,
      knockback: 10,
    },
  },
};

/** How long the arm stays out after a skill's release. Anything may cut it short. */
export const FOLLOW_THROUGH_SECONDS = 0.4;
