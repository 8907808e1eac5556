import type { Level } from '#shared/world/level.ts';
import { createTown } from './town/town.ts';

export const STAGE_IDS = ['defense'] as const;
export type StageId = (typeof STAGE_IDS)[number];

export type AbilityId = 'shuriken' | 'build' | 'slip' | 'parkour' | 'wallJump' | 'wire' | 'climb';

/** A group of input bindings that a stage switches on. */
export type BindingSetId = 'movement' | 'fighting' | 'building' | 'party';

export interface StageDefinition {
  readonly name: string;
  readonly blurb: string;
  /** In the order in which they get a press. One that is not named is off: the step skips it and its commands fail. */
  readonly abilities: readonly AbilityId[];
  readonly bindings: readonly BindingSetId[];
  readonly createLevel: () => Level;
}

export const STAGES: Readonly<Record<StageId, StageDefinition>> = {
  defense: {
    name: 'Defense',
    blurb: 'Fortify the Nexus by day and outlast the nights.',
    abilities: ['slip', 'wire', 'parkour', 'climb', 'wallJump', 'shuriken', 'build'],
    bindings: ['movement', 'fighting', 'building', 'party'],
    createLevel: createTown,
  },
};
