import type { Chain, Strike } from '#shared/combat/chain.ts';
import { BREAKERS } from '#shared/content/horde.ts';
import { ALL_MONSTERS, type Bow, type MonsterDefinition } from '#shared/content/monsters.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { definitionIndex, type MonsterColumns } from '#shared/net/monster-columns.ts';

/** From one step of a monster to its next. */
export const STEP_SECONDS: number = TICKS_PER_PATCH * TICK_SECONDS;

export function stepsOf(seconds: number): number {
  return Math.round(seconds / STEP_SECONDS);
}

/** A monster asks for its next strike on the step that ends the last, so its window need only cover that. */
const WINDOW_SECONDS = 2 * STEP_SECONDS;

interface ShovingStrike extends Strike {
  readonly shove: number;
}

/** A definition's strikes as the tracker takes them: each leads to the next, and hitboxes are in metres. */
function chainOf({ name, strikes, radius, reach, height }: Omit<MonsterDefinition, 'bow'>): Chain<ShovingStrike> {
  return {
    openers: [{ cue: 'press', to: 0 }],
    strikes: strikes.map(({ windUpSeconds, strikeSeconds, damage, shove, hitboxes }, index) => ({
      name: `${name} ${index + 1}`,
      damage,
      shove,
      hitSeconds: windUpSeconds,
      lockSeconds: windUpSeconds + strikeSeconds,
      windowSeconds: windUpSeconds + strikeSeconds + WINDOW_SECONDS,
      resetSeconds: windUpSeconds + strikeSeconds + WINDOW_SECONDS,
      hitboxes: hitboxes.map((box) => ({ ...box, reach: radius + reach * box.reach, height: height + reach / 2 })),
      links: index + 1 < strikes.length ? [{ cue: 'press', to: index + 1 }] : [],
    })),
  };
}

export interface Breed extends Omit<MonsterDefinition, 'bow' | 'flies' | 'fearless'> {
  readonly bow: Bow | undefined;
  readonly flies: boolean;
  readonly fearless: boolean;
  readonly chain: Chain<ShovingStrike>;
  /** An index into `BREAKERS`. */
  readonly breakerClass: number;
}

function breedFrom({ bow, flies, fearless, ...figures }: MonsterDefinition): Breed {
  return {
    ...figures,
    bow,
    flies: flies ?? false,
    fearless: fearless ?? false,
    chain: chainOf(figures),
    breakerClass: BREAKERS.findIndex(({ id }) => id === figures.breaker),
  };
}

/** In the order of `ALL_MONSTERS`. All have the same fields in the same order, which keeps reading them fast. */
export const BREEDS: readonly Breed[] = ALL_MONSTERS.map(breedFrom);

/** After a host's overrides have changed the definitions. */
export function refreshBreeds(): void {
  for (const [index, definition] of ALL_MONSTERS.entries()) Object.assign(BREEDS[index], breedFrom(definition));
}

export function breedOf(horde: MonsterColumns, slot: number): Breed {
  return BREEDS[definitionIndex(horde, slot)];
}
