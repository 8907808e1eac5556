import type { World } from '#server/sim/world.ts';
import { towerPivot, turnHead } from '#shared/build/tower-aim.ts';
import { reloadSeconds, towerRange } from '#shared/build/tower-figures.ts';
import type { Gun, Launcher, TowerWeapon } from '#shared/content/towers.ts';
import { distance, type Vec3 } from '#shared/core/math.ts';
import { TICK_RATE, ticksOf } from '#shared/core/ticks.ts';
import { fireGun } from './gun.ts';
import { burn } from './ray.ts';
import { launchRocket } from './rockets.ts';
import { aimAt, findTarget, isInSight, targetPoint } from './sighting.ts';
import type { Tower } from './towers.ts';

/** Ticks until a tower looks for a target again. */
const SEARCH = {
  idle: ticksOf(0.3),
  /** Time enough to turn right round and fire, so that a shifting crowd cannot keep it turning for ever. */
  engaged: ticksOf(4),
  burning: ticksOf(0.6),
} as const;

function loseTarget(world: World, tower: Tower): void {
  aimAt(world, tower, -1);
  tower.searchTick = 0;
}

/** Where its target is, after choosing another if need be. */
function track(world: World, tower: Tower, weapon: TowerWeapon): Vec3 | undefined {
  const point = targetPoint(world, tower);
  const holds = point !== undefined && distance(towerPivot(tower), point) <= towerRange(tower);
  if (tower.target >= 0 && !holds) loseTarget(world, tower);
  if (world.tick < tower.searchTick) return point;
  aimAt(world, tower, findTarget(world, tower, weapon));
  tower.searchTick = world.tick + (tower.target < 0 ? SEARCH.idle : SEARCH.engaged);
  return targetPoint(world, tower);
}

function shoot(world: World, tower: Tower, weapon: Gun | Launcher, point: Vec3, seconds: number): void {
  if (world.tick < tower.loadedTick) return;
  if (!isInSight(world, towerPivot(tower), point)) return loseTarget(world, tower);
  if (weapon.type === 'gun') fireGun(world, tower, weapon);
  else launchRocket(world, tower);
  // Counted from when it was loaded, within a step, so that steps do not round its rate down.
  const firedTick = tower.loadedTick > world.tick - seconds * TICK_RATE ? tower.loadedTick : world.tick;
  tower.loadedTick = firedTick + reloadSeconds(weapon, tower.tier) * TICK_RATE;
  tower.searchTick = 0;
}

/** One step of an armed tower: it picks a target, turns, and fires if it points closely enough. */
export function stepWeapon(world: World, tower: Tower, weapon: TowerWeapon, seconds: number): void {
  const point = track(world, tower, weapon);
  if (!point || turnHead(tower, weapon, point, seconds) > weapon.aimDegrees) return;
  if (weapon.type !== 'ray') return shoot(world, tower, weapon, point, seconds);
  if (!burn(world, tower, weapon, point, seconds)) return loseTarget(world, tower);
  tower.searchTick = Math.min(tower.searchTick, world.tick + SEARCH.burning);
}
