import { addPiece } from '#server/sim/building/pieces.ts';
import { stepWorld } from '#server/sim/tick.ts';
import type { World } from '#server/sim/world.ts';
import { type Plan, planAt } from '#shared/build/grid.ts';
import type { MaterialId } from '#shared/content/pieces.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { releaseSlot } from './pool.ts';
import { type SpawnOrder, spawnMonster } from './spawn.ts';
import { slayMonster } from './wounds.ts';

/** A besieging grunt, unless `order` says otherwise. */
export function spawn(world: World, at: Vec3, order: Partial<SpawnOrder> = {}): number {
  return spawnMonster(world, {
    kind: 'grunt',
    brain: 'besieger',
    at,
    tier: 0,
    healthScale: 1,
    speedScale: 1,
    ...order,
  });
}

/** A square formation, a metre apart. */
export function spawnBlock(world: World, center: Vec3, count: number, order: Partial<SpawnOrder> = {}): number[] {
  const across = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, index) => {
    const at = vec3(
      center.x + (index % across) - across / 2,
      center.y,
      center.z + Math.floor(index / across) - across / 2,
    );
    return spawn(world, at, order);
  });
}

export function living({ horde }: World): number[] {
  return Array.from({ length: horde.extent }, (_, slot) => slot).filter((slot) => isAlive(horde.state[slot]));
}

/** Puts up finished pieces. */
export function build(world: World, plans: readonly Plan[]): void {
  for (const plan of plans) addPiece(world, plan, '', 1);
}

/** Walls round the cells within `cells` of a grid corner. */
export function ringOfWalls(cells: number, material: MaterialId, corner: Vec3 = vec3()): Plan[] {
  const at = (x: number, z: number): Vec3 => vec3(corner.x + x, corner.y, corner.z + z);
  return Array.from({ length: 2 * cells }, (_, index) => index - cells).flatMap((along) => [
    planAt(at(along, -cells), 'wall', 2, material),
    planAt(at(along, cells - 1), 'wall', 0, material),
    planAt(at(-cells, along), 'wall', 3, material),
    planAt(at(cells - 1, along), 'wall', 1, material),
  ]);
}

/** Steps with a Nexus and players that cannot be lost, calling `each` after every tick. Returns the Nexus's damage. */
export function endure(world: World, seconds: number, each?: () => void): number {
  let damage = 0;
  for (let tick = 0; tick < ticksOf(seconds); tick++) {
    const whole = world.nexusHealth;
    for (const player of world.players) player.safeUntilTick = Infinity;
    stepWorld(world);
    damage += whole - world.nexusHealth;
    world.nexusHealth = whole;
    each?.();
  }
  return damage;
}

/** Takes it out of the world at once, with no fall and nobody's credit. */
export function removeMonster(world: World, slot: number): void {
  if (!isAlive(world.horde.state[slot])) return;
  slayMonster(world, slot);
  releaseSlot(world.horde, slot);
}
