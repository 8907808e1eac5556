import { finish, type Work } from '#shared/core/work.ts';
import type { Level } from '#shared/world/level.ts';
import { generateDungeonWithout } from './dungeon/dungeon.ts';
import { DELVE } from './dungeon/figures.ts';
import { createEscape } from './escape/escape.ts';
import { createFrontier, generateFrontier } from './frontier/frontier.ts';
import { REVIVAL } from './hero.ts';
import { createHunt } from './hunt/hunt.ts';
import { HUNT } from './hunt/waves.ts';
import { createTown } from './town/town.ts';

export const STAGE_IDS = ['escape', 'hunt', 'defense', 'frontier', 'dungeon'] as const;
export type StageId = (typeof STAGE_IDS)[number];

export type AbilityId =
  | 'shuriken'
  | 'build'
  | 'towers'
  | 'slip'
  | 'parkour'
  | 'wallJump'
  | 'wire'
  | 'climb'
  | 'katana'
  | 'guard'
  | 'dodge'
  | 'focus'
  | 'items'
  | 'skills';

/** Every ability of a fight, in the order in which they get a press. */
const FIGHTING: readonly AbilityId[] = ['focus', 'dodge', 'guard', 'skills', 'items', 'katana', 'shuriken'];

/** A group of input bindings that a stage switches on. */
export type BindingSetId = 'movement' | 'parkour' | 'fighting' | 'building' | 'party';

/** How a stage is played and won: by holding a road, outlasting nights, running a route, clearing glades or killing a boss. */
export type RulesId = 'road' | 'nights' | 'course' | 'hunt' | 'dungeon';

export interface StageDefinition {
  readonly name: string;
  readonly blurb: string;
  readonly rules: RulesId;
  /** With no help, a downed player comes back after this long. */
  readonly returnSeconds: number;
  /** In the order in which they get a press. One that is not named is off: the step skips it and its commands fail. */
  readonly abilities: readonly AbilityId[];
  readonly bindings: readonly BindingSetId[];
  /** Makes the level at once. A fixed level takes no notice of the seed. */
  readonly createLevel: (seed?: number, omitted?: number) => Level;
  /** Only where the seed makes the level: the same work, in slices short enough to run between ticks. */
  readonly generateLevel?: (seed: number, omitted?: number) => Work<Level>;
  /** Playing again draws a new seed, unless the leader typed this one. */
  readonly reseeds?: true;
}

export const STAGES: Readonly<Record<StageId, StageDefinition>> = {
  escape: {
    name: 'Escape',
    blurb: 'Run, swing and climb to the summit, past monsters that you cannot fight.',
    rules: 'course',
    returnSeconds: 4,
    abilities: ['wire', 'parkour', 'climb', 'wallJump'],
    bindings: ['movement', 'parkour', 'party'],
    createLevel: () => createEscape(),
  },
  hunt: {
    name: 'Hunt',
    blurb: 'Find a weapon in the bamboo forest, learn to fight, and clear the waves.',
    rules: 'hunt',
    returnSeconds: HUNT.returnSeconds,
    abilities: ['parkour', ...FIGHTING],
    bindings: ['movement', 'fighting', 'party'],
    createLevel: createHunt,
  },
  defense: {
    name: 'Defense',
    blurb: 'Fortify the Nexus by day and outlast the nights.',
    rules: 'nights',
    returnSeconds: REVIVAL.waitSeconds,
    abilities: ['slip', 'wire', 'parkour', 'climb', 'wallJump', ...FIGHTING, 'build', 'towers'],
    bindings: ['movement', 'parkour', 'fighting', 'building', 'party'],
    createLevel: createTown,
  },
  frontier: {
    name: 'Frontier',
    blurb: 'Line a new road with towers, and let nothing reach the keep.',
    rules: 'road',
    returnSeconds: REVIVAL.waitSeconds,
    abilities: ['wire', 'parkour', 'climb', 'wallJump', ...FIGHTING, 'towers'],
    bindings: ['movement', 'parkour', 'fighting', 'building', 'party'],
    createLevel: createFrontier,
    generateLevel: generateFrontier,
  },
  dungeon: {
    name: 'Dungeon',
    blurb: 'Search a new laboratory for the place where your curse began, and fell what waits there.',
    rules: 'dungeon',
    returnSeconds: DELVE.returnSeconds,
    abilities: ['wire', 'parkour', 'climb', 'wallJump', ...FIGHTING],
    bindings: ['movement', 'parkour', 'fighting', 'party'],
    createLevel: (seed = 1, omitted) => finish(generateDungeonWithout(seed, omitted)),
    generateLevel: generateDungeonWithout,
    reseeds: true,
  },
};
