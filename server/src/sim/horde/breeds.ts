import { BREAKERS, MONSTER_KINDS, type MonsterDefinition, MONSTERS } from '#shared/content/monsters.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';

/** From one step of a monster to its next. */
export const STEP_SECONDS: number = TICKS_PER_PATCH * TICK_SECONDS;

export function stepsOf(seconds: number): number {
  return Math.round(seconds / STEP_SECONDS);
}

export interface Breed extends MonsterDefinition {
  /** An index into `BREAKERS`. */
  readonly breakerClass: number;
}

/** Definitions by the number in the `kind` column. */
export const BREEDS: readonly Breed[] = MONSTER_KINDS.map((kind) => ({
  ...MONSTERS[kind],
  breakerClass: BREAKERS.findIndex(({ id }) => id === MONSTERS[kind].breaker),
}));
