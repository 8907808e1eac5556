import { ALL_MONSTERS, type Bow, BREAKERS, type MonsterDefinition } from '#shared/content/monsters.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { definitionIndex, type MonsterColumns } from '#shared/net/monster-columns.ts';

/** From one step of a monster to its next. */
export const STEP_SECONDS: number = TICKS_PER_PATCH * TICK_SECONDS;

export function stepsOf(seconds: number): number {
  return Math.round(seconds / STEP_SECONDS);
}

export interface Breed extends Omit<MonsterDefinition, 'bow' | 'flies' | 'fearless'> {
  readonly bow: Bow | undefined;
  readonly flies: boolean;
  readonly fearless: boolean;
  /** An index into `BREAKERS`. */
  readonly breakerClass: number;
}

/** In the order of `ALL_MONSTERS`. All have the same fields in the same order, which keeps reading them fast. */
export const BREEDS: readonly Breed[] = ALL_MONSTERS.map(({ bow, flies, fearless, ...figures }) => ({
  ...figures,
  bow,
  flies: flies ?? false,
  fearless: fearless ?? false,
  breakerClass: BREAKERS.findIndex(({ id }) => id === figures.breaker),
}));

export function breedOf(horde: MonsterColumns, slot: number): Breed {
  return BREEDS[definitionIndex(horde, slot)];
}
