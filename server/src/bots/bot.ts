import type { Plan, Slot } from '#shared/build/grid.ts';
import type { TowerPlan } from '#shared/build/tower-placement.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import type { PlayCommand } from '#shared/net/commands.ts';
import type { Phase } from '#shared/net/state.ts';
import { type Aim, createAim } from './aim.ts';
import type { Act, Senses } from './runner/controls.ts';
import type { Feat } from './stunts/feats.ts';
import type { Survey } from './survey.ts';
import type { Move } from './tactics/move.ts';
import type { FindPath, View } from './view.ts';
import { createWalk, type Walk } from './walking.ts';

/** All that a bot ever asks for. It has no way to take down, sell or re-aim anything. */
export type BotCommand =
  | Exclude<PlayCommand, { slot: Slot } | { type: 'give' }>
  | { type: 'repair' | 'upgrade'; slot: Slot }
  | ({ type: 'buildTower' } & TowerPlan)
  | { type: 'workTower'; slot: Slot; work: 'repair' | 'upgrade' };

/** What a bot has decided to do until its next glance. */
export interface Errand {
  readonly goal?: Vec3;
  /** Holds the use key. */
  readonly helping?: boolean;
  /** A place to throw at, if no monster is in sight. */
  readonly mark?: Vec3;
  readonly place?: Plan;
  readonly command?: BotCommand;
}

/** Returns nothing when it has nothing to do, which leaves the bot to the next behaviour. */
export type Behaviour = (bot: Bot, view: View, survey: Survey) => Errand | undefined;

/** How bots play the stages of one set of rules. They fight the same way in all, and at every difficulty. */
export interface Policy {
  /** The most pressing comes first. */
  readonly behaviours: Readonly<Partial<Record<Phase, readonly Behaviour[]>>>;
  /** Where it would rather be when it has to give ground. */
  readonly home: (view: View) => Vec3;
  /** The level has the yard of `yard.ts`, where ways are found on the build grid and stunts can shorten them. */
  readonly hasYard?: boolean;
  /** The towers that it would like the party to have, in the order of buying. Asked once. */
  readonly arsenal?: (view: View) => readonly TowerPlan[];
}

/** Where a bot has chosen to fight. */
export interface Post {
  /** An index into `SIDES`. */
  readonly side: number;
  /** When it chose that side. */
  readonly sinceStep: number;
  readonly at: Vec3;
  readonly untilStep: number;
}

/** A bot's use of parkour, the wall jump, the wire and crystals. */
interface Stunts {
  underWay: { readonly act: Act<unknown>; readonly senses: Senses } | undefined;
  /** It starts none before this step. */
  dueStep: number;
  /** Only for a showy bot, which does every feat whether it helps or not: when it last did each. */
  readonly shownSteps: Map<Feat, number> | undefined;
}

/** One bot's memory. */
export interface Bot {
  readonly policy: Policy;
  readonly random: Random;
  readonly walk: Walk;
  readonly aim: Aim;
  readonly stunts: Stunts;
  /** The day on which it last saw each slot of its plans filled. At night it rebuilds these, and starts nothing new. */
  readonly seenBuilt: Map<Slot, number>;
  /** Slots that a person has cleared, and that it leaves empty. */
  readonly cleared: Set<Slot>;
  /** The step from which it will try again for a prop or a pick-up that it could not get at. */
  readonly shunned: Map<string, number>;
  arsenal: readonly TowerPlan[] | undefined;
  steps: number;
  errand: Errand;
  /** The fighting move that it has chosen, and the step on which that begins. */
  move: { readonly move: Move; readonly fromStep: number } | undefined;
  post: Post | undefined;
  /** The prop or the pick-up that it is after. */
  quarry: { readonly key: string; readonly sinceStep: number } | undefined;
  /** It does not work on a piece or a tower again before this step. */
  nextWorkStep: number;
  /** Nor throw an item before this one. */
  nextLobStep: number;
}

export function createBot(policy: Policy, seed: number, findPath: FindPath, showy = false): Bot {
  return {
    policy,
    random: createRandom(seed),
    walk: createWalk(findPath, policy.hasYard ?? false),
    aim: createAim(),
    stunts: { underWay: undefined, dueStep: 0, shownSteps: showy ? new Map() : undefined },
    seenBuilt: new Map(),
    cleared: new Set(),
    shunned: new Map(),
    arsenal: undefined,
    steps: 0,
    errand: {},
    move: undefined,
    post: undefined,
    quarry: undefined,
    nextWorkStep: 0,
    nextLobStep: 0,
  };
}
