import { addPiece, recheckFooting } from '#server/sim/building/pieces.ts';
import { beginRun } from '#server/sim/create-world.ts';
import { addTower } from '#server/sim/towers/towers.ts';
import type { World } from '#server/sim/world.ts';
import { Part, type Slot, slotCenter, slotPart, unpackPlan } from '#shared/build/grid.ts';
import { towerFullHealth } from '#shared/build/tower-figures.ts';
import { groundTowerSlot, towerBase } from '#shared/build/tower-placement.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { TOWER_RULES } from '#shared/content/towers.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { inSlices, portion, type Work } from '#shared/core/work.ts';
import type { Renaming } from './capture.ts';
import { restoreHero } from './heroes.ts';
import { progressOf } from './progress.ts';
import type { SavedRun } from './run-format.ts';

/** The least that a party gets between unpausing and the next wave. */
export const GRACE_SECONDS = 10;
const PIECES_A_SLICE = 8;

function isInLevel({ site }: World, slot: Slot): boolean {
  const { x, z } = slotCenter(slot);
  return Math.max(Math.abs(x), Math.abs(z)) < site.level.halfSize;
}

function restoreStanding(world: World, run: SavedRun): void {
  const { day, raining, grantsLeft, kills, peakMonsters, chronicle } = run;
  // Or the days after a save would draw the same numbers as the run's first did.
  const random = createRandom(world.settings.seed ^ chronicle.ticks);
  Object.assign(world, { day, raining, grantsLeft, kills, peakMonsters, random });
  Object.assign(world.chronicle, structuredClone(chronicle));
  if (chronicle.stretches.length === 0) world.chronicle.ticks = 0;
  world.nexusHealth = Math.min(run.nexusHealth, NEXUS.health);
  world.ticksLeft = Math.max(Math.round(run.ticksLeft), ticksOf(GRACE_SECONDS));
}

function restoreThings({ site, nav, propHealth, pickups }: World, run: SavedRun): void {
  const keyOf = ({ x, y, z }: Vec3): string => [x, y, z].map((metres) => Math.round(metres * 10)).join();
  const healths = new Map(run.props.map((prop) => [keyOf(prop), prop.health]));
  for (const [index, { at }] of site.level.props.entries()) {
    propHealth[index] = Math.min(propHealth[index], healths.get(keyOf(at)) ?? Infinity);
    if (propHealth[index] > 0) continue;
    site.setPropStanding(index, false);
    nav.propChanged(index, false);
  }
  // The level's own keep their ids, by which they are spared when too much has been dropped.
  const ownIds = new Map(Array.from(pickups.lying, ([id, pickup]) => [keyOf(pickup), id]));
  pickups.lying.clear();
  for (const pickup of run.pickups) {
    pickups.lying.set(ownIds.get(keyOf(pickup)) ?? ++pickups.lastId, { ...pickup });
    ownIds.delete(keyOf(pickup));
  }
  pickups.armed = run.armed;
}

function restorePiece(world: World, [packed, health, raised]: SavedRun['pieces'][number], builder: string): void {
  const plan = unpackPlan(packed);
  if (!plan || !isInLevel(world, plan.slot) || world.pieces.bySlot.has(plan.slot)) return;
  const piece = addPiece(world, plan, builder, raised);
  piece.health = Math.min(piece.health, health);
  recheckFooting(world, plan.slot);
}

function restoreTower(world: World, saved: SavedRun['towers'][number], builder: string): void {
  const { site } = world;
  const { kind, tier, mode, kills, health } = saved;
  if (slotPart(saved.slot) !== Part.Inside || !isInLevel(world, saved.slot)) return;
  const { x, z } = slotCenter(saved.slot);
  // The ground may lie a storey higher or lower than in the build that made the save.
  const slot = towerBase(site, saved.slot) ? saved.slot : groundTowerSlot(site, x, z);
  if (site.towers.get(slot) || site.fort.get(slot)) return;
  const tower = addTower(world, { slot, kind }, builder, tier);
  Object.assign(tower, { mode, kills, health: Math.min(health, towerFullHealth(tower)) });
}

function* restoreFort(world: World, { pieces, towers, builders }: SavedRun, rename: Renaming): Work {
  const builderAt = (index: number): string => rename(builders[index] ?? 'nobody');
  const addPieceAt = (index: number): void => restorePiece(world, pieces[index], builderAt(pieces[index][3]));
  yield* portion(inSlices(pieces.length, PIECES_A_SLICE, addPieceAt), 0, 0.9);
  const addTowerAt = (index: number): void => restoreTower(world, towers[index], builderAt(towers[index].builder));
  yield* portion(inSlices(towers.length, 1, addTowerAt), 0.9, 1);
}

/**
 * Turns a new world, with nobody in it, into a saved run. Its heroes wait in `departed` for their players. Whatever has
 * no place in the level as it is today is left out.
 */
export function* restoreRun(world: World, run: SavedRun, rename: Renaming): Work {
  beginRun(world);
  restoreStanding(world, run);
  restoreThings(world, run);
  for (const hero of run.heroes) world.departed.set(rename(hero.id), restoreHero(world, hero));
  progressOf(world)?.restore(world, run);
  yield 0;
  // A tick surveys one floor or broken prop, so the horde would not know the upper storeys for some seconds.
  yield* world.nav.rebuild(restoreFort(world, run, rename));
  // The towers have gone up already.
  world.tick = ticksOf(TOWER_RULES.raiseSeconds + 1);
}
