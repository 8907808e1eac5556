import type { World } from '#server/sim/world.ts';
import { packPlan } from '#shared/build/grid.ts';
import { PROPS } from '#shared/content/props.ts';
import { captureHero, ledgersOf } from './heroes.ts';
import { progressOf } from './progress.ts';
import type { SavedRun } from './run-format.ts';

/** Turns identities into the ids that heroes have in saves, or back. They differ once a hero has changed hands. */
export type Renaming = (id: string) => string;

function captureFort({ pieces, towers }: World, rename: Renaming): Pick<SavedRun, 'builders' | 'pieces' | 'towers'> {
  const builders = new Map<string, number>();
  const indexOf = (builder: string): number => builders.get(builder) ?? builders.set(builder, builders.size).size - 1;
  return {
    pieces: Array.from(pieces.bySlot.values(), ({ plan, health, raised, builder }) => [
      packPlan(plan),
      health,
      raised,
      indexOf(builder),
    ]),
    towers: Array.from(towers.bySlot.values(), ({ slot, kind, tier, mode, health, kills, builder }) => {
      return { slot, kind, tier, mode, health, kills, builder: indexOf(builder) };
    }),
    builders: Array.from(builders.keys(), (builder) => rename(builder)),
  };
}

/** Call at a milestone, or while the run is at rest. The result shares nothing with the world. */
export function captureRun(world: World, rename: Renaming): SavedRun {
  const { day, ticksLeft, raining, nexusHealth, grantsLeft, kills, peakMonsters, propHealth, pickups } = world;
  return {
    day,
    ticksLeft: Math.max(0, ticksLeft),
    fronts: [...world.night.fronts],
    raining,
    nexusHealth,
    grantsLeft,
    kills,
    peakMonsters,
    chronicle: structuredClone(world.chronicle),
    heroes: ledgersOf(world).map(([identity, ledger]) => captureHero(rename(identity), ledger)),
    ...captureFort(world, rename),
    props: world.site.level.props.flatMap(({ kind, at: { x, y, z } }, index) =>
      propHealth[index] === PROPS[kind].health ? [] : { x, y, z, health: propHealth[index] },
    ),
    pickups: Array.from(pickups.lying.values(), ({ kind, count, x, y, z }) => ({ kind, count, x, y, z })),
    armed: pickups.armed,
    ...progressOf(world)?.capture?.(world),
  };
}
