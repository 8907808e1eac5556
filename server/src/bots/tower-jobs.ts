import { slotCenter } from '#shared/build/grid.ts';
import { towerFullHealth } from '#shared/build/tower-figures.ts';
import { groundTowerSlot, refuseTowerSite, type TowerPlan } from '#shared/build/tower-placement.ts';
import { quoteTowerWork } from '#shared/build/tower-upkeep.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { TOWER_RULES, TOWERS } from '#shared/content/towers.ts';
import { standingTowers, type TowerState } from '#shared/net/tower-state.ts';
import type { Bot } from './bot.ts';
import type { Job } from './jobs.ts';
import { hasOwnMaze, noteSlot, peoplesPieces, welcomeOf } from './manners.ts';
import type { View } from './view.ts';

/** A tower is repaired when it has no more than this share of its health. */
const WORN = 0.6;

function workOn({ me }: View, work: 'repair' | 'upgrade', tower: TowerState): Job[] {
  const { slot } = tower;
  const at = slotCenter(slot);
  if (quoteTowerWork(work, tower, { feet: at, solar: me.solar, maySell: false }).refusal) return [];
  return [{ at, reach: BUILDING.workReach, deed: { command: { type: 'workTower', slot, work } } }];
}

/** The next towers of the arsenal, one for each of the party, or nothing if it is all there. */
function purchases(
  bot: Bot,
  view: View,
  arsenal: readonly TowerPlan[],
  towers: readonly TowerState[],
): Job[] | undefined {
  const { site, me, state } = view;
  if (towers.length >= TOWER_RULES.limit) return undefined;
  const missing = arsenal.filter(({ slot }) => {
    const stands = site.towers.get(slot) !== undefined;
    noteSlot(bot, view, slot, stands);
    return !stands;
  });
  const isWelcome = missing.length > 0 ? welcomeOf(bot, view) : undefined;
  let jobs: Job[] | undefined;
  let wanted = state.players.size;
  for (const plan of missing) {
    const { costs, limit } = TOWERS[plan.kind];
    const hasRoom = towers.filter(({ kind }) => kind === plan.kind).length < limit;
    if (!hasRoom || !isWelcome?.(plan.slot) || refuseTowerSite(site, plan.slot)) continue;
    jobs ??= [];
    const deed = { command: { type: 'buildTower', ...plan } } as const;
    if (me.solar >= costs[0]) jobs.push({ at: slotCenter(plan.slot), reach: BUILDING.placeReach, deed });
    if (--wanted === 0) break;
  }
  return jobs;
}

/** In people's maze the rampart may never go up, and a tower that has no floor then stands on the ground below. */
function fitToMaze(view: View, arsenal: readonly TowerPlan[]): readonly TowerPlan[] {
  if (!hasOwnMaze(peoplesPieces(view))) return arsenal;
  return arsenal.map((plan) => {
    const { x, z } = slotCenter(plan.slot);
    return refuseTowerSite(view.site, plan.slot) === 'noFooting'
      ? { ...plan, slot: groundTowerSlot(view.site, x, z) }
      : plan;
  });
}

/** What its Solar could go on: repairs, then the arsenal's next towers, and once those stand the lowest tiers. */
export function towerJobs(bot: Bot, view: View): Job[][] {
  // A siege has no day, and its towers are a fixed part of what the benchmark measures.
  if (!bot.arsenal && view.state.phase !== 'day') return [];
  const arsenal = (bot.arsenal ??= bot.policy.arsenal?.(view) ?? []);
  const towers = standingTowers(view.state);
  const worn = towers.filter((tower) => tower.health <= towerFullHealth(tower) * WORN);
  const lowest = Math.min(...towers.map(({ tier }) => tier));
  return [
    worn.flatMap((tower) => workOn(view, 'repair', tower)),
    purchases(bot, view, fitToMaze(view, arsenal), towers) ??
      towers.filter(({ tier }) => tier === lowest).flatMap((tower) => workOn(view, 'upgrade', tower)),
  ];
}
