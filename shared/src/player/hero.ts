import { schema, type SchemaType } from '@colyseus/schema';
import type { AbilityId } from '#shared/content/stages.ts';
import { BUILD_FIELDS, stepBuild } from './abilities/build.ts';
import { CLIMB_FIELDS, stepClimb } from './abilities/climb/climb.ts';
import { PARKOUR_FIELDS, stepParkour } from './abilities/parkour/parkour.ts';
import { SHURIKEN_FIELDS, stepShuriken } from './abilities/shuriken.ts';
import { SLIP_FIELDS, stepSlip } from './abilities/slip.ts';
import { stepWallJump, WALL_JUMP_FIELDS } from './abilities/wall-jump.ts';
import { stepWire, WIRE_FIELDS } from './abilities/wire/wire.ts';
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
};

/** All that the step remembers, flat and unquantised, as Colyseus's reconciler needs it. */
export const HeroState = schema(HERO_FIELDS, 'Hero');
export type HeroState = SchemaType<typeof HeroState>;

/** The same fields as plain data. */
export type Hero = Pick<HeroState, keyof typeof HERO_FIELDS>;

export const ABILITIES: Readonly<Record<AbilityId, (hero: Hero, step: Step) => void>> = {
  shuriken: stepShuriken,
  build: stepBuild,
  slip: stepSlip,
  parkour: stepParkour,
  wallJump: stepWallJump,
  wire: stepWire,
  climb: stepClimb,
};

export function createHero(): Hero {
  return { ...new HeroState().toJSON() };
}
