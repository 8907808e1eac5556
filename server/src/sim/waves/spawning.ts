import type { BrainId } from '#server/sim/horde/brains/brains.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import type { World } from '#server/sim/world.ts';
import { MAX_MONSTERS } from '#shared/content/monsters.ts';
import type { WaveGroup } from '#shared/content/waves.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import type { Side, Spawner } from '#shared/world/level.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import type { WaveStrength } from './formula.ts';

/** Monsters of a wave that have yet to emerge from one spawner. */
export interface Queue {
  /** Its index in the level. */
  readonly spawner: number;
  readonly groups: readonly WaveGroup[];
  /** How many of each group have emerged. */
  readonly emerged: number[];
  readonly strength: Omit<WaveStrength, 'groups'>;
  /** Grows each tick, and each whole one is a monster. */
  due: number;
}

function pointWithin({ site, random }: World, { center, half }: Spawner): Vec3 {
  const x = center.x + random.range(-half.x, half.x);
  const z = center.z + random.range(-half.z, half.z);
  return vec3(x, terrainHeight(site.level.terrain, x, z), z);
}

/** Anywhere within one of a side's spawners. */
export function spawnPoint(world: World, side: Side): Vec3 {
  return pointWithin(world, world.random.pick(world.site.level.spawners.filter((spawner) => spawner.side === side)));
}

/** The group that is furthest behind its share, which mixes them evenly, or -1 when all are out. */
function nextGroup({ groups, emerged }: Queue): number {
  let next = -1;
  let least = 1;
  for (const [index, { count }] of groups.entries()) {
    if (emerged[index] / count >= least) continue;
    least = emerged[index] / count;
    next = index;
  }
  return next;
}

export function isEmpty(queue: Queue): boolean {
  return nextGroup(queue) < 0;
}

/** Lets out the monsters that are due on this tick. */
export function emergeMonsters(world: World, queue: Queue, brain: BrainId): void {
  const { eliteScale, speedScale, spawnSeconds } = queue.strength;
  // A full pool makes the queue wait, and must not let it out all at once afterwards.
  if (world.horde.alive < MAX_MONSTERS) queue.due += TICK_SECONDS / spawnSeconds;
  for (; queue.due >= 1 - 1e-9 && !isEmpty(queue); queue.due--) {
    const group = nextGroup(queue);
    const { kind, tier, elite } = queue.groups[group];
    const healthScale = queue.strength.healthScale * (elite ? eliteScale : 1);
    const at = pointWithin(world, world.site.level.spawners[queue.spawner]);
    if (spawnMonster(world, { kind, brain, at, tier, elite, healthScale, speedScale }) >= 0) queue.emerged[group]++;
  }
}
