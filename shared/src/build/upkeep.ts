import { BUILDING, MATERIAL_IDS, type MaterialId, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import { distance, lerp, type Vec3 } from '#shared/core/math.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { chestOf } from '#shared/player/body.ts';
import { type Plan, slotCenter } from './grid.ts';

export const WORKS = ['repair', 'upgrade', 'dismantle'] as const;
export type Work = (typeof WORKS)[number];

export interface PieceCondition {
  readonly plan: Plan;
  readonly health: number;
  /** How much of it has gone up, 0 to 1. */
  readonly raised: number;
}

export interface Worker {
  readonly feet: Vec3;
  readonly purse: Purse;
  /** They built it, or they lead the room. */
  readonly mayDismantle: boolean;
}

/** What a job takes from the purse. A refund is negative. */
export interface Quote {
  readonly material: MaterialId;
  readonly cost: number;
  readonly refusal: Refusal | undefined;
}

/** The health of an undamaged piece that has gone up this far. */
export function soundHealth(material: MaterialId, raised: number): number {
  return MATERIALS[material].health * lerp(BUILDING.startHealth, 1, raised);
}

/** The share of its full health that blows have taken from a piece. Under 1% is rounding on the wire, not damage. */
export function damageShare({ plan, health, raised }: PieceCondition): number {
  const share = (soundHealth(plan.material, raised) - health) / MATERIALS[plan.material].health;
  return share < 0.01 ? 0 : share;
}

function priceOf(work: Work, piece: PieceCondition, mayDismantle: boolean): Quote {
  const { material } = piece.plan;
  const { cost } = MATERIALS[material];
  const damage = damageShare(piece);
  switch (work) {
    case 'repair':
      return { material, cost: Math.ceil(cost * damage), refusal: damage > 0 ? undefined : 'undamaged' };
    case 'upgrade': {
      const better: MaterialId | undefined = MATERIAL_IDS[MATERIAL_IDS.indexOf(material) + 1];
      if (!better) return { material, cost: 0, refusal: 'bestMaterial' };
      return { material: better, cost: MATERIALS[better].cost, refusal: undefined };
    }
    case 'dismantle': {
      const refund = Math.floor(cost * BUILDING.refund * (1 - damage));
      return { material, cost: -refund, refusal: mayDismantle ? undefined : 'notYours' };
    }
  }
}

/** The one rule for working on a piece: the menu shows it, and the server applies it. */
export function quoteWork(work: Work, piece: PieceCondition, worker: Worker): Quote {
  const quote = priceOf(work, piece, worker.mayDismantle);
  if (distance(chestOf(worker.feet), slotCenter(piece.plan.slot)) > BUILDING.workReach) {
    return { ...quote, refusal: 'tooFar' };
  }
  return !quote.refusal && worker.purse[quote.material] < quote.cost ? { ...quote, refusal: 'cannotAfford' } : quote;
}
