import { type Plan, slotCenter, unpackPlan } from '#shared/build/grid.ts';
import { refuseSite } from '#shared/build/placement.ts';
import { damageShare, quoteWork } from '#shared/build/upkeep.ts';
import { BUILDING, MATERIAL_IDS, type MaterialId, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import { distance, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { chestOf } from '#shared/player/body.ts';
import { BLUEPRINT, KEEP, OUTER_WALL } from './blueprint.ts';
import type { Bot, Errand } from './bot.ts';
import { noteSlot, peoplesPieces, welcomeOf } from './manners.ts';
import type { View } from './view.ts';

/** Pointing at a piece and working on it takes a person about this long. */
const WORK_STEPS = ticksOf(0.5);
/** The server judges reach a little later, by when the bot has moved. */
const REACH_SLACK = 0.5;
/** In the order of upgrading. `reserve` is the pieces' worth left in the purse, for the night's repairs and bombs. */
const UPGRADES: readonly { walls: readonly Plan[]; better: MaterialId; reserve: number }[] = [
  { walls: KEEP, better: 'iron', reserve: 0 },
  { walls: KEEP, better: 'stone', reserve: 0 },
  { walls: OUTER_WALL, better: 'stone', reserve: 2 },
  { walls: OUTER_WALL, better: 'iron', reserve: 7 },
];

/** Something to do to the fort, which the bot can pay for. */
export interface Job {
  readonly at: Vec3;
  readonly reach: number;
  readonly deed: Pick<Errand, 'place' | 'command'>;
}

function workOn(type: 'repair' | 'upgrade', { slot }: Plan): Job {
  return { at: slotCenter(slot), reach: BUILDING.workReach, deed: { command: { type, slot } } };
}

function affords(purse: Readonly<Purse>, material: MaterialId, pieces: number): boolean {
  return purse[material] >= MATERIALS[material].cost * pieces;
}

/** The keep gets the best that there is, and all else the cheapest. */
function materialFor(plan: Plan, purse: Readonly<Purse>): MaterialId | undefined {
  const affordable = MATERIAL_IDS.filter((id) => affords(purse, id, 1));
  return affordable.at(KEEP.includes(plan) ? -1 : 0);
}

/** The gaps of the blueprint, stage by stage. Whatever anyone else has put in one of its slots stays. */
export function placements(bot: Bot, view: View): Job[][] {
  const purse = view.purse();
  let isWelcome: ReturnType<typeof welcomeOf> | undefined;
  return BLUEPRINT.map((stage) =>
    stage.flatMap((plan): Job[] => {
      const { slot, kind } = plan;
      const stands = view.site.fort.get(slot) !== undefined;
      noteSlot(bot, view, slot, stands);
      if (stands || (view.state.phase !== 'day' && !bot.seenBuilt.has(slot))) return [];
      const material = materialFor(plan, purse);
      isWelcome ??= welcomeOf(bot, view);
      if (!material || !isWelcome(slot, kind !== 'floor')) return [];
      return [{ at: slotCenter(slot), reach: BUILDING.placeReach, deed: { place: { ...plan, material } } }];
    }),
  );
}

/** Anyone's pieces that have lost more than this share of their health. */
export function repairs(view: View, share: number): Job[] {
  const purse = view.purse();
  const jobs: Job[] = [];
  view.state.pieces.forEach((shown) => {
    const plan = unpackPlan(shown.plan);
    const piece = plan && { plan, health: shown.health, raised: shown.raisedPercent / 100 };
    if (!piece || damageShare(piece) <= share) return;
    const job = workOn('repair', piece.plan);
    if (!quoteWork('repair', piece, { feet: job.at, purse, mayDismantle: false }).refusal) jobs.push(job);
  });
  return jobs;
}

/** The bots' own walls that are one material short of what they should be. A person's weak wall may be a lure. */
export function upgrades(view: View): Job[][] {
  const theirs = new Set(peoplesPieces(view).map(({ slot }) => slot));
  return UPGRADES.map(({ walls, better, reserve }) => {
    if (!affords(view.purse(), better, reserve + 1)) return [];
    const worse = MATERIAL_IDS[MATERIAL_IDS.indexOf(better) - 1];
    return walls
      .filter(({ slot }) => view.site.fort.get(slot)?.material === worse && !theirs.has(slot))
      .map((plan) => workOn('upgrade', plan));
  });
}

export function isPossible({ site }: View, { deed: { place } }: Job): boolean {
  return !place || !refuseSite(site, place);
}

export function isInReach({ hero }: View, { at, reach }: Job): boolean {
  return distance(chestOf(hero), at) < reach - REACH_SLACK;
}

/** Does a job that is in reach, unless the bot's hands are still busy with the last one. */
export function doJob(bot: Bot, { deed }: Job): Errand | undefined {
  if (bot.steps < bot.nextWorkStep) return undefined;
  bot.nextWorkStep = bot.steps + WORK_STEPS;
  return deed;
}
