import type { BakedLevel } from '#server/nav/nav.ts';
import { createWorld, freeWorld } from '#server/sim/create-world.ts';
import type { World } from '#server/sim/world.ts';
import { STAGES } from '#shared/content/stages.ts';
import { portion, type Work } from '#shared/core/work.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { generateAndBake } from './level-maker.ts';

function* generate({ stage, seed, omitted }: RunSettings): Work<BakedLevel> {
  const { generateLevel } = STAGES[stage];
  if (!generateLevel) throw new Error(`The ${stage} stage has no level`);
  return yield* portion(generateAndBake(generateLevel(seed, omitted)), 0, 0.5);
}

/** Makes a world beside the party's own, and its level too unless that is `known`. It is freed if the job is called off. */
export function* makeSavedWorld(
  { stage, difficulty, length, seed, omitted = 0 }: RunSettings,
  known: BakedLevel | undefined,
  fill: (world: World) => Work,
): Work<{ baked: BakedLevel; world: World }> {
  const settings = { stage, difficulty, length, seed, omitted };
  const baked = known ?? (yield* generate(settings));
  const from = known ? 0 : 0.5;
  yield from;
  const world = createWorld(baked, settings);
  let isFilled = false;
  try {
    yield from;
    yield* portion(fill(world), from, 1);
    isFilled = true;
    return { baked, world };
  } finally {
    if (!isFilled) freeWorld(world);
  }
}
