import { Action } from '#shared/combat/action.ts';
import { SHURIKEN } from '#shared/content/hero.ts';
import { LOB_IDS, type LobId } from '#shared/content/items.ts';
import { SKILL_IDS, type SkillId } from '#shared/content/skills.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Hero } from '#shared/player/hero.ts';

const THROW_TICKS = ticksOf(SHURIKEN.cooldownSeconds);
const ARMS = ['shuriken', 'katana', 'guard', 'dodge'] as const;

type Use = (typeof ARMS)[number] | LobId | SkillId;

/** How many times each weapon, item and skill was used. */
export type UseTally = Record<Use, number>;

export function createUseTally(): UseTally {
  return Object.fromEntries([...ARMS, ...LOB_IDS, ...SKILL_IDS].map((use) => [use, 0])) as UseTally;
}

function actionBegun({ action, actionKey, actionTicks }: Hero): Use | undefined {
  if (actionTicks > 0) return undefined;
  if (action === Action.Release || action === Action.Dash) return SKILL_IDS[actionKey];
  if (action === Action.Lob) return LOB_IDS[actionKey];
  if (action === Action.Strike) return 'katana';
  return action === Action.Guard ? 'guard' : action === Action.Dodge ? 'dodge' : undefined;
}

/** Counts what a hero began in its latest step, so a press that came to nothing is left out. */
export function countUses(tally: UseTally, hero: Hero): void {
  const use = actionBegun(hero);
  if (use) tally[use]++;
  if (hero.throwTicks === THROW_TICKS) tally.shuriken++;
}
