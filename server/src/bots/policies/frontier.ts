import { evade } from '#server/bots/behaviours/evade.ts';
import { drink, gather } from '#server/bots/behaviours/provision.ts';
import { revive } from '#server/bots/behaviours/revive.ts';
import type { Bot, Errand, Policy } from '#server/bots/bot.ts';
import { doJob, isInReach } from '#server/bots/jobs.ts';
import { pickJob } from '#server/bots/teamwork.ts';
import { towerJobs } from '#server/bots/tower-jobs.ts';
import type { View } from '#server/bots/view.ts';
import { slotCenter } from '#shared/build/grid.ts';
import { groundTowerSlot, refuseTowerSite, type TowerPlan } from '#shared/build/tower-placement.ts';
import type { TowerKind } from '#shared/content/towers.ts';
import { clamp, flatDistance, type Vec3 } from '#shared/core/math.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { nexusOf, roadOf } from '#shared/world/level.ts';
import { metresAlongRoad, type Road, roadLength, roadPoint } from '#shared/world/road.ts';

/** The towers stand together along this stretch, in metres before the road's end, so that one bot can tend them all. */
const STRETCH = { from: 105, to: 30, every: 4 } as const;
/** From the road's edge. */
const VERGE_METRES = 3.5;
/** A place is as good as the length of road within this distance of it. */
const COVER_METRES = 18;
/** In the order of buying. */
const KINDS: readonly TowerKind[] = [
  ...(['rocket', 'solar', 'cannon', 'solar', 'laser', 'solar', 'rocket', 'laser', 'cannon', 'solar'] as const),
  ...(['rocket', 'laser', 'cannon', 'rocket', 'laser', 'rocket', 'cannon', 'laser', 'rocket', 'cannon'] as const),
];
/** It keeps this far ahead of the foremost monster, and throws back down the column. */
const LEAD_METRES = 14;
/** It stands no nearer than this to the road's end. */
const LAST_STAND_METRES = 4;
const FILE_METRES = 1.2;

function coverOf({ points }: Road, at: Vec3): number {
  return points.filter((point) => flatDistance(point, at) < COVER_METRES).length;
}

/** Beside the road, and first inside its bends. */
function lineRoad({ site }: View): TowerPlan[] {
  const road = roadOf(site.level);
  const covers = new Map<number, number>();
  for (let left = STRETCH.to; left <= STRETCH.from; left += STRETCH.every) {
    for (const hand of [-1, 1]) {
      const { x, z } = roadPoint(road, roadLength(road) - left, hand * (road.halfWidth + VERGE_METRES));
      const slot = groundTowerSlot(site, x, z);
      if ((refuseTowerSite(site, slot) ?? 'taken') === 'taken') covers.set(slot, coverOf(road, slotCenter(slot)));
    }
  }
  const best = [...covers].toSorted(([, a], [, b]) => b - a).map(([slot]) => slot);
  return KINDS.flatMap((kind) => {
    const slot = kind === 'solar' ? best.pop() : best.shift();
    return slot === undefined ? [] : { kind, slot };
  });
}

/** In a pause it goes to its next purchase, and in a wave makes only those that are in reach. */
function spend(bot: Bot, view: View): Errand | undefined {
  const isPause = view.state.phase === 'day';
  const lists = towerJobs(bot, view).map((jobs) => jobs.filter((job) => isPause || isInReach(view, job)));
  const job = pickJob(view, lists);
  if (!job) return undefined;
  return isInReach(view, job) ? (doJob(bot, job) ?? (isPause ? {} : undefined)) : { goal: job.at };
}

function foremostMetres({ monsters, site }: View): number {
  const { x, z, state, extent } = monsters;
  let foremost = -1;
  // The road runs ever eastward.
  for (let slot = 0; slot < extent; slot++)
    if (isAlive(state[slot]) && (foremost < 0 || x[slot] > x[foremost])) foremost = slot;
  return foremost < 0 ? 0 : metresAlongRoad(roadOf(site.level), x[foremost], z[foremost]);
}

function holdRoad(_bot: Bot, view: View): Errand {
  const { site, me, state } = view;
  if (state.phase === 'day' && !me.ready) return { command: { type: 'ready', ready: true } };
  const road = roadOf(site.level);
  const end = roadLength(road);
  const metres = clamp(foremostMetres(view) + LEAD_METRES, end - STRETCH.from + LEAD_METRES, end - LAST_STAND_METRES);
  const file = (me.seat % 2) * 2 - 1;
  return { goal: roadPoint(road, metres + Math.floor(me.seat / 2) * FILE_METRES, file * FILE_METRES) };
}

export const FRONTIER_POLICY: Policy = {
  behaviours: {
    day: [drink, revive, gather, spend, holdRoad],
    night: [drink, evade, revive, spend, holdRoad],
  },
  home: ({ site }) => nexusOf(site.level),
  arsenal: lineRoad,
};
