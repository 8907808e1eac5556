import type { Level } from '#shared/world/level.ts';
import { createTown } from './town/town.ts';

export const STAGE_IDS = ['defense'] as const;
export type StageId = (typeof STAGE_IDS)[number];

export type AbilityId = 'shuriken' | 'build' | 'slip';

/** A group of input bindings that a stage switches on. */
export type BindingSetId = 'movement' | 'fighting' | 'building' | 'party';

export interface StageDefinition {
  readonly name: string;
  readonly blurb: string;
  /** An ability that is not named here is off: the shared step skips it, and the server refuses its commands. */
  readonly abilities: readonly AbilityId[];
  readonly bindings: readonly BindingSetId[];
  readonly createLevel: () => Level;
}

export const STAGES: Readonly<Record<StageId, StageDefinition>> = {
  defense: {
    name: 'Defense',
    blurb: 'Fortify the Nexus by day and outlast the nights.',
    abilities: ['slip', 'shuriken', 'build'],
    bindings: ['movement', 'fighting', 'building', 'party'],
    createLevel: createTown,
  },
};
