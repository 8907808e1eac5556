import { type StageId, STAGES } from '#shared/content/stages.ts';
import { type Level, servesSeed } from '#shared/world/level.ts';
import type { LevelCache } from './session.ts';

/** The level that a run of this stage and seed is played on. Of a stage's generated levels only the latest is kept. */
export function levelFor(levels: LevelCache, stage: StageId, seed: number): Level {
  const known = levels[stage];
  return known && servesSeed(known, seed) ? known : (levels[stage] = STAGES[stage].createLevel(seed));
}
