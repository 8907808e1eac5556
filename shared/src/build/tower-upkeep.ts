import { BUILDING } from '#shared/content/pieces.ts';
import { TOWER_RULES, TOWER_TIERS, TOWERS } from '#shared/content/towers.ts';
import { distance, type Vec3 } from '#shared/core/math.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { chestOf } from '#shared/player/body.ts';
import { type Slot, slotCenter } from './grid.ts';
import { towerFullHealth, type TowerModel, towerWorth } from './tower-figures.ts';
import type { TowerBuyer } from './tower-placement.ts';

export const TOWER_WORKS = ['upgrade', 'repair', 'sell'] as const;
export type TowerWork = (typeof TOWER_WORKS)[number];

export interface TowerCondition extends TowerModel {
  readonly slot: Slot;
  readonly health: number;
}

export interface TowerWorker extends TowerBuyer {
  /** They built it, or they lead the room. */
  readonly maySell: boolean;
}

/** What a job costs in Solar. A refund is negative. */
export interface TowerQuote {
  readonly cost: number;
  readonly refusal: Refusal | undefined;
}

export function isAtTower(feet: Vec3, slot: Slot): boolean {
  return distance(chestOf(feet), slotCenter(slot)) <= BUILDING.workReach;
}

function priceOf(work: TowerWork, tower: TowerCondition, maySell: boolean): TowerQuote {
  // Health travels rounded up, and both sides must come to the same price.
  const damage = 1 - Math.ceil(tower.health) / towerFullHealth(tower);
  switch (work) {
    case 'upgrade':
      if (tower.tier + 1 >= TOWER_TIERS.length) return { cost: 0, refusal: 'topTier' };
      return { cost: TOWERS[tower.kind].costs[tower.tier + 1], refusal: undefined };
    case 'repair': {
      const cost = Math.ceil(towerWorth(tower) * TOWER_RULES.repairShare * damage);
      return { cost, refusal: damage > 0 ? undefined : 'undamaged' };
    }
    case 'sell': {
      const refund = Math.round(towerWorth(tower) * TOWER_RULES.refund * (1 - damage));
      return { cost: -refund, refusal: maySell ? undefined : 'notYourTower' };
    }
  }
}

/** The one rule for working on a tower: its panel shows it, and the server applies it. */
export function quoteTowerWork(work: TowerWork, tower: TowerCondition, worker: TowerWorker): TowerQuote {
  const quote = priceOf(work, tower, worker.maySell);
  if (!isAtTower(worker.feet, tower.slot)) return { ...quote, refusal: 'tooFar' };
  return !quote.refusal && worker.solar < quote.cost ? { ...quote, refusal: 'needSolar' } : quote;
}
