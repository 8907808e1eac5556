import { type StageId, STAGES } from '#shared/content/stages.ts';
import { fillsOrder, type Level, type LevelOrder } from '#shared/world/level.ts';
import type { LevelCache } from './session.ts';

/** The level that a run of this stage is played on. Of a stage's generated levels only the latest is kept. */
export function levelFor(levels: LevelCache, stage: StageId, order: LevelOrder = { seed: 0 }): Level {
  const known = levels[stage];
  if (known && fillsOrder(known, order)) return known;
  return (levels[stage] = STAGES[stage].createLevel(order.seed, order.omitted));
}
