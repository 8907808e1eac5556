import { beforeAll, expect, it } from 'vitest';
import { playWithBots } from '#server/bots/play-stage.ts';
import { hashWorld } from '#server/sim/hash.ts';
import { teleport } from '#server/sim/party/player.ts';
import { bakeForTests, runningWorld } from '#server/sim/testing.ts';
import { isOnBoss } from '#shared/boss/sight.ts';
import { BOSS_PHASES } from '#shared/content/boss.ts';
import { DIFFICULTY_IDS } from '#shared/content/defense.ts';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DUNGEON_OPTIONS } from '#shared/content/dungeon/figures.ts';
import { vec3 } from '#shared/core/math.ts';
import { TICK_RATE, ticksOf } from '#shared/core/ticks.ts';
import { toWorld } from '#shared/world/solid.ts';

const IS_LONG = Boolean(process.env.LONG_TESTS);
const SEEDS = IS_LONG ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] : [1];

let baked;
beforeAll(async () => void (baked = await bakeForTests(createDungeon(1, { ...DUNGEON_OPTIONS, rooms: 3 }))));

/** Bots begin just inside the arena, and play from there by their own inputs. */
function fight(seating, settings, limitSeconds = 300) {
  const world = runningWorld(baked, { stage: 'dungeon', ...settings });
  const playTick = playWithBots(world, seating);
  const { at, yaw } = baked.level.lair;
  for (const [seat, { hero }] of world.players.entries()) teleport(hero, toWorld(at, yaw, vec3(seat, 0.1, 14)));
  const climbers = new Set();
  while (world.phase === 'running' && world.tick < ticksOf(limitSeconds)) {
    playTick();
    for (const player of world.players) if (isOnBoss(player.hero)) climbers.add(player);
    world.notices.length = 0;
  }
  return { world, climbers: climbers.size };
}

const PARTIES = (IS_LONG ? DIFFICULTY_IDS : ['normal']).flatMap((level) => [1, 3].map((count) => [count, level]));

it.each(PARTIES)('%i beat the giant on %s, and all of them climb it', { timeout: 600_000 }, (count, difficulty) => {
  const seconds = SEEDS.map((seed) => {
    const { world, climbers } = fight({ count }, { seed, difficulty });
    expect([world.phase, world.boss.broken, climbers]).toEqual(['won', BOSS_PHASES.length, count]);
    return Math.round(world.tick / TICK_RATE);
  });
  if (IS_LONG) console.info(`${count} on ${difficulty}: ${Math.min(...seconds)} to ${Math.max(...seconds)} s`);
});

it('the giant fells an idle bot, and is not hurt', () => {
  const { world } = fight({ count: 1, idle: true }, {}, 60);
  expect([world.boss.broken, world.boss.seal]).toEqual([0, 1]);
  expect(world.delve.lives).toBeLessThan(runningWorld(baked, { stage: 'dungeon' }).delve.lives);
});

it('a seed repeats its fight', () => {
  const play = () => {
    const { world } = fight({ count: 2 }, { seed: 5 }, 15);
    return [hashWorld(world), world.boss.seal, world.site.boss.acts];
  };
  expect(play()).toEqual(play());
});
