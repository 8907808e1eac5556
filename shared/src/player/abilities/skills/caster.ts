import { t } from '@colyseus/schema';
import { type Curse, FULL_ENERGY } from '#shared/combat/curse.ts';
import type { Actor } from '#shared/player/acting.ts';

export interface Caster extends Actor, Curse {
  /** Left of Curse Armour. */
  armourTicks: number;
  /** Until a dash has its whole length again. */
  dashRestTicks: number;
  /** It has dashed since its feet last rested. */
  airDashed: boolean;
}

export const SKILL_FIELDS = {
  energy: t.uint16().default(FULL_ENERGY),
  cooldownsA: t.uint32().default(0),
  cooldownsB: t.uint32().default(0),
  cooldownsC: t.uint32().default(0),
  armourTicks: t.uint16().default(0),
  dashRestTicks: t.uint8().default(0),
  airDashed: t.boolean().default(false),
} satisfies Record<Exclude<keyof Caster, keyof Actor>, unknown>;
