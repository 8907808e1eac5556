import type { StageId } from '#shared/content/stages.ts';
import type { LevelCache } from '#shared/session/session.ts';
import type { BakedLevel } from '#server/nav/nav.ts';

/** The levels alone, for sessions in this process, which then need not make them again. */
export function levelCacheOf(baked: Readonly<Partial<Record<StageId, BakedLevel>>>): LevelCache {
  return Object.fromEntries(Object.entries(baked).map(([stage, { level }]) => [stage, level]));
}
