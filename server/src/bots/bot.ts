import type { Plan, Slot } from '#shared/build/grid.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import type { PlayCommand } from '#shared/net/commands.ts';
import { type Aim, createAim } from './aim.ts';
import type { Act, Senses } from './runner/controls.ts';
import type { Feat } from './stunts/feats.ts';
import type { Survey } from './survey.ts';
import type { FindPath, View } from './view.ts';
import { createWalk, type Walk } from './walking.ts';

/** What a bot has decided to do until its next glance. */
export interface Errand {
  readonly goal?: Vec3;
  /** Holds the use key. */
  readonly helping?: boolean;
  /** A place to throw at, if no monster is in sight. */
  readonly mark?: Vec3;
  readonly place?: Plan;
  readonly command?: PlayCommand;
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
  readonly random: Random;
  readonly walk: Walk;
  readonly aim: Aim;
  readonly stunts: Stunts;
  /** The slots of its blueprint that it has seen standing. At night it rebuilds these, and starts nothing new. */
  readonly standing: Set<Slot>;
  /** The step from which it will try again for a prop that it could not get at, by the prop's index. */
  readonly shunnedProps: Map<number, number>;
  steps: number;
  errand: Errand;
  post: Post | undefined;
  /** The prop that it is after. */
  quarry: { readonly index: number; readonly sinceStep: number } | undefined;
  /** It does not work on a piece again before this step. */
  nextWorkStep: number;
}

/** Returns nothing when it has nothing to do, which leaves the bot to the next behaviour. */
export type Behaviour = (bot: Bot, view: View, survey: Survey) => Errand | undefined;

export function createBot(seed: number, findPath: FindPath, showy = false): Bot {
  return {
    random: createRandom(seed),
    walk: createWalk(findPath),
    aim: createAim(),
    stunts: { underWay: undefined, dueStep: 0, shownSteps: showy ? new Map() : undefined },
    standing: new Set(),
    shunnedProps: new Map(),
    steps: 0,
    errand: {},
    post: undefined,
    quarry: undefined,
    nextWorkStep: 0,
  };
}
