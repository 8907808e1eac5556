import { type Plan, slotCenter, unpackPlan } from '#shared/build/grid.ts';
import { refuseSite } from '#shared/build/placement.ts';
import { damageShare, type PieceCondition, quoteWork } from '#shared/build/upkeep.ts';
import { BUILDING, MATERIAL_IDS, type MaterialId, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import { distance, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { chestOf } from '#shared/player/body.ts';
import { BLUEPRINT } from './blueprint.ts';
import type { Bot, Errand } from './bot.ts';
import type { View } from './view.ts';

/** Pieces' worth of each material that upgrades leave in the purse, for the night's repairs. */
const RESERVE_PIECES = 3;
/** Pointing at a piece and working on it takes a person about this long. */
const WORK_STEPS = ticksOf(0.5);
/** The server judges reach a little later, by when the bot has moved. */
const REACH_SLACK = 0.5;

/** Something to do to the fort, which the bot can pay for. */
export interface Job {
  readonly kind: 'place' | 'repair' | 'upgrade';
  readonly plan: Plan;
  readonly at: Vec3;
}

function jobOf(kind: Job['kind'], plan: Plan): Job {
  return { kind, plan, at: slotCenter(plan.slot) };
}

function conditions({ state }: View): PieceCondition[] {
  return [...state.pieces.values()].flatMap(({ plan: packed, health, raisedPercent }) => {
    const plan = unpackPlan(packed);
    return plan ? [{ plan, health, raised: raisedPercent / 100 }] : [];
  });
}

function affords(purse: Readonly<Purse>, material: MaterialId, pieces: number): boolean {
  return purse[material] >= MATERIALS[material].cost * pieces;
}

/** Walls get the best that can be spared, and all else the cheapest. */
function materialFor({ kind }: Plan, purse: Readonly<Purse>): MaterialId | undefined {
  const best = kind === 'wall' ? MATERIAL_IDS.findLast((id) => affords(purse, id, RESERVE_PIECES + 1)) : undefined;
  return best ?? MATERIAL_IDS.find((id) => affords(purse, id, 1));
}

/** The gaps of the blueprint, stage by stage. Whatever anyone else has put in one of its slots stays. */
export function placements({ standing }: Bot, view: View): Job[][] {
  const purse = view.purse();
  return BLUEPRINT.map((stage) =>
    stage.flatMap((plan) => {
      if (view.site.fort.get(plan.slot)) {
        if (view.state.phase === 'day') standing.add(plan.slot);
        return [];
      }
      const material = materialFor(plan, purse);
      const wanted = view.state.phase === 'day' || standing.has(plan.slot);
      return material && wanted ? [jobOf('place', { ...plan, material })] : [];
    }),
  );
}

/** Anyone's pieces that have lost more than this share of their health. */
export function repairs(view: View, share: number): Job[] {
  const purse = view.purse();
  return conditions(view)
    .filter((piece) => damageShare(piece) > share)
    .filter(
      (piece) => !quoteWork('repair', piece, { feet: slotCenter(piece.plan.slot), purse, mayDismantle: false }).refusal,
    )
    .map((piece) => jobOf('repair', piece.plan));
}

/** The walls of the blueprint, by the material that they would be given. */
export function upgrades(view: View): Job[][] {
  const walls = BLUEPRINT.flat().flatMap(({ kind, slot }) => (kind === 'wall' ? (view.site.fort.get(slot) ?? []) : []));
  return MATERIAL_IDS.slice(1).map((better, worse) =>
    affords(view.purse(), better, RESERVE_PIECES + 1)
      ? walls.filter((plan) => plan.material === MATERIAL_IDS[worse]).map((plan) => jobOf('upgrade', plan))
      : [],
  );
}

export function isPossible({ site }: View, { kind, plan }: Job): boolean {
  return kind !== 'place' || !refuseSite(site, plan);
}

export function isInReach({ hero }: View, { kind, at }: Job): boolean {
  return distance(chestOf(hero), at) < (kind === 'place' ? BUILDING.placeReach : BUILDING.workReach) - REACH_SLACK;
}

/** Does a job that is in reach, unless the bot's hands are still busy with the last one. */
export function doJob(bot: Bot, { kind, plan }: Job): Errand | undefined {
  if (bot.steps < bot.nextWorkStep) return undefined;
  bot.nextWorkStep = bot.steps + WORK_STEPS;
  return kind === 'place' ? { place: plan } : { command: { type: kind, slot: plan.slot } };
}
