import { bakeInSlices } from '#server/nav/bake.ts';
import { type BakedLevel, bakeLevel, loadNav } from '#server/nav/nav.ts';
import { STAGE_IDS, type StageId, STAGES } from '#shared/content/stages.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { LevelMaker, Turns } from './level-maker.ts';
import type { BakedLevels } from './party.ts';

async function loadEngines(): Promise<void> {
  await Promise.all([loadPhysics(), loadNav()]);
}

/** At once, for a command that plays one stage. */
export async function bakeStage(stage: StageId, seed?: number): Promise<BakedLevel> {
  await loadEngines();
  return bakeLevel(STAGES[stage].createLevel(seed));
}

/** Every fixed level, in slices, so that a server can send pages meanwhile. */
export async function bakeStages(): Promise<BakedLevels> {
  await loadEngines();
  const maker = new LevelMaker(new Turns());
  const levels: Partial<Record<StageId, BakedLevel>> = {};
  for (const stage of STAGE_IDS.filter((id) => !STAGES[id].generateLevel)) {
    // oxlint-disable-next-line no-await-in-loop -- a maker does one job at a time
    await maker.run(bakeInSlices(STAGES[stage].createLevel()), (baked) => (levels[stage] = baked));
  }
  return levels as BakedLevels;
}
