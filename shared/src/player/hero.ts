import { schema, type SchemaType } from '@colyseus/schema';
import type { AbilityId } from '#shared/content/stages.ts';
import { BUILD_FIELDS, stepBuild } from './abilities/build.ts';
import { CLIMB_FIELDS, stepClimb } from './abilities/climb/climb.ts';
import { DODGE_FIELDS, stepDodge } from './abilities/dodge.ts';
import { stepFocus } from './abilities/focus.ts';
import { GUARD_FIELDS, stepGuard } from './abilities/guard.ts';
import { ITEM_FIELDS, stepItems } from './abilities/items.ts';
import { KATANA_FIELDS, stepKatana } from './abilities/katana.ts';
import { PARKOUR_FIELDS, stepParkour } from './abilities/parkour/parkour.ts';
import { SHURIKEN_FIELDS, stepShuriken } from './abilities/shuriken.ts';
import { SKILL_FIELDS } from './abilities/skills/caster.ts';
import { stepSkills } from './abilities/skills/skills.ts';
import { SLIP_FIELDS, stepSlip } from './abilities/slip.ts';
import { stepWallJump, WALL_JUMP_FIELDS } from './abilities/wall-jump.ts';
import { stepWire, WIRE_FIELDS } from './abilities/wire/wire.ts';
import { ACTOR_FIELDS } from './acting.ts';
import { CHARACTER_FIELDS, type Step } from './body.ts';

const HERO_FIELDS = {
  ...CHARACTER_FIELDS,
  ...SHURIKEN_FIELDS,
  ...BUILD_FIELDS,
  ...SLIP_FIELDS,
  ...PARKOUR_FIELDS,
  ...WALL_JUMP_FIELDS,
  ...WIRE_FIELDS,
  ...CLIMB_FIELDS,
  ...ACTOR_FIELDS,
  ...KATANA_FIELDS,
  ...GUARD_FIELDS,
  ...DODGE_FIELDS,
  ...ITEM_FIELDS,
  ...SKILL_FIELDS,
};

/** All that the step remembers, flat and unquantised, as Colyseus's reconciler needs it. */
export const HeroState = schema(HERO_FIELDS, 'Hero');
export type HeroState = SchemaType<typeof HeroState>;

/** The same fields as plain data. */
export type Hero = Pick<HeroState, keyof typeof HERO_FIELDS>;

export const ABILITIES: Readonly<Record<AbilityId, (hero: Hero, step: Step) => void>> = {
  shuriken: stepShuriken,
  build: stepBuild,
  // Towers are bought and worked on by command, and need nothing of the step.
  towers: () => undefined,
  slip: stepSlip,
  parkour: stepParkour,
  wallJump: stepWallJump,
  wire: stepWire,
  climb: stepClimb,
  katana: stepKatana,
  guard: stepGuard,
  dodge: stepDodge,
  focus: stepFocus,
  items: stepItems,
  skills: stepSkills,
};

export function createHero(): Hero {
  return { ...new HeroState().toJSON() };
}
