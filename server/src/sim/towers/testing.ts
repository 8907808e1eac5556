import type { SpawnOrder } from '#server/sim/horde/spawn.ts';
import { spawn } from '#server/sim/horde/testing.ts';
import type { World } from '#server/sim/world.ts';
import { groundTowerSlot } from '#shared/build/tower-placement.ts';
import { TOWER_RULES, type TowerKind } from '#shared/content/towers.ts';
import { type Vec2, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { addTower, type Tower } from './towers.ts';

/** The middle of a cell of the open field, well clear of the Nexus. */
export const POST: Vec2 = { x: 30, z: 30 };

/** A tower on the ground that is ready to fire, and faces +Z. */
export function workingTower(world: World, kind: TowerKind, tier = 0, { x, z }: Vec2 = POST, builder = ''): Tower {
  const tower = addTower(world, { slot: groundTowerSlot(world.site, x, z), kind }, builder, tier);
  return Object.assign(tower, { yaw: 0, workingTick: tower.workingTick - ticksOf(TOWER_RULES.raiseSeconds) });
}

/** A monster that stays where it is put, so many metres from `POST`. */
export function dummy(world: World, east: number, south: number, order: Partial<SpawnOrder> = {}): number {
  return spawn(world, vec3(POST.x + east, 0, POST.z + south), { speedScale: 0, healthScale: 100, ...order });
}

export function damageTo({ horde }: World, slot: number): number {
  return horde.fullHealth[slot] - horde.health[slot];
}
