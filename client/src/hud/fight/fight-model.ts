import { type Signal, signal } from '@preact/signals';
import type { SkillId } from '#shared/content/skills.ts';
import { Weapon } from '#shared/content/weapons.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { Notices } from '#client/hud/game/notices.ts';

export type Panel = 'skills' | 'inventory';

/** The monster that a skill would go for. */
export interface TargetMark {
  readonly id: number;
  readonly isFocused: boolean;
}

/** Where the item in hand would fly, and what it would cover there. */
export interface AimLine {
  readonly path: readonly Vec3[];
  readonly bounces: readonly number[];
  readonly radius: number;
  readonly isBlast: boolean;
}

/** The strike under way, and the ones that can follow it. */
export interface ChainHint {
  readonly name: string;
  readonly next: readonly {
    readonly how: 'press' | 'pause' | 'hold';
    readonly name: string;
    /** Doing it now would give this strike. */
    readonly isOpen: boolean;
  }[];
}

export interface Callout {
  readonly text: string;
  readonly look: 'parry' | 'plain';
}

/** What passes between the app and the HUD in a fight. The hero's figures are the predicted ones, so they never lag. */
export interface FightModel {
  readonly weapon: Signal<Weapon>;
  readonly energy: Signal<number>;
  /** As a `Pouch` has them. */
  readonly items: Signal<number>;
  /** Seconds left, in the order of `SKILL_IDS`. */
  readonly cooldowns: Signal<readonly number[]>;
  readonly cast: Signal<{ readonly skill: SkillId; readonly share: number } | undefined>;
  /** Whole seconds left of Curse Armour. */
  readonly armourSeconds: Signal<number>;
  readonly guard: Signal<'parry' | 'guard' | undefined>;
  readonly chain: Signal<ChainHint | undefined>;
  readonly target: Signal<TargetMark | undefined>;
  readonly aimLine: Signal<AimLine | undefined>;
  /** `vitality` is from 0 to 255. */
  readonly elite: Signal<{ readonly name: string; readonly vitality: number } | undefined>;
  readonly callouts: Notices<Callout>;
  /** A skill that the player has asked for, by key or by click. The app takes it. */
  readonly asked: Signal<SkillId | undefined>;
  /** The HUD's own: which of these shows while the pointer is free, and the skill that is on its way to a slot. */
  readonly panel: Signal<Panel | undefined>;
  readonly carried: Signal<{ readonly skill: SkillId; readonly at?: { x: number; y: number } } | undefined>;
}

export function createFightModel(): FightModel {
  return {
    weapon: signal<Weapon>(Weapon.None),
    energy: signal(0),
    items: signal(0),
    cooldowns: signal([]),
    cast: signal(),
    armourSeconds: signal(0),
    guard: signal(),
    chain: signal(),
    target: signal(),
    aimLine: signal(),
    elite: signal(),
    callouts: new Notices(1, 0.9),
    asked: signal(),
    panel: signal(),
    carried: signal(),
  };
}
