import { spawnMonster } from '#server/sim/horde/spawn.ts';
import type { World } from '#server/sim/world.ts';
import { MAX_MONSTERS, type MonsterKind } from '#shared/content/monsters.ts';
import { WAVE_GROWTH } from '#shared/content/waves.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import type { Side } from '#shared/world/level.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { waveStrength } from './formula.ts';
import { threatSides } from './night.ts';

/** Anywhere within one of a side's spawners. */
export function spawnPoint({ site, random }: World, side: Side): Vec3 {
  const { center, half } = random.pick(site.level.spawners.filter((spawner) => spawner.side === side));
  const x = center.x + random.range(-half.x, half.x);
  const z = center.z + random.range(-half.z, half.z);
  return vec3(x, terrainHeight(site.level.terrain, x, z), z);
}

export function beginWave(world: World): void {
  const { night, day, settings, players } = world;
  const row = night.rows[night.wave++];
  const party = players.filter((player) => player.member.connected).length;
  const strength = waveStrength(row, { night: day, wave: night.wave, difficulty: settings.difficulty, players: party });
  const sides = threatSides(night);
  night.queues = sides.map((side) => {
    // Groups later in the row are the slow, heavy ones, and so emerge first.
    const kinds = row.flatMap(({ kind, front }, group) =>
      night.fronts[front] === side ? Array<MonsterKind>(strength.counts[group]).fill(kind) : [],
    );
    return { side, kinds, strength, due: 0 };
  });
  world.ticksLeft = ticksOf(WAVE_GROWTH.waveSeconds);
  const kinds = [...new Set(row.map((group) => group.kind))];
  world.notices.push({ event: { type: 'waveWarning', wave: night.wave, sides, kinds } });
}

export function emergeMonsters(world: World): void {
  for (const queue of world.night.queues) {
    const { tier, healthScale, speedScale, spawnSeconds } = queue.strength;
    // A full pool makes the queue wait, and must not let it out all at once afterwards.
    if (world.horde.alive < MAX_MONSTERS) queue.due += TICK_SECONDS / spawnSeconds;
    for (; queue.due >= 1 - 1e-9 && queue.kinds.length > 0; queue.due--) {
      const kind = queue.kinds[queue.kinds.length - 1];
      const at = spawnPoint(world, queue.side);
      if (spawnMonster(world, { kind, brain: 'besieger', at, tier, healthScale, speedScale }) >= 0) queue.kinds.pop();
    }
  }
}

export function isWaveDead({ horde, night }: World): boolean {
  return horde.alive === 0 && night.queues.every((queue) => queue.kinds.length === 0);
}
