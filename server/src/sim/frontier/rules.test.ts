import { beforeAll, expect, test } from 'vitest';
import { applyPlayCommand } from '#server/sim/commands.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import { addPuppet, advance, bakeForTests, eventsOf, runningWorld } from '#server/sim/testing.ts';
import { groundTowerSlot, refuseTowerSite } from '#shared/build/tower-placement.ts';
import { DAY, NEXUS } from '#shared/content/defense.ts';
import { createFrontier } from '#shared/content/frontier/frontier.ts';
import { FRONTIER, FRONTIER_GROWTH, FRONTIER_WAVES } from '#shared/content/frontier/waves.ts';
import { MONSTER_KINDS, MONSTERS, TIERS } from '#shared/content/monsters.ts';
import { STAGES } from '#shared/content/stages.ts';
import { vec3 } from '#shared/core/math.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { distanceToRoad, roadLength, roadPoint } from '#shared/world/road.ts';

let baked;
beforeAll(async () => {
  baked = await bakeForTests(createFrontier(1));
});

/** With one player, who stands out of the way in the keep. */
function frontier(settings = {}) {
  const world = runningWorld(baked, { stage: 'frontier', length: 'standard', ...settings });
  const { x, z } = baked.level.nexus;
  return { world, player: addPuppet(world, vec3(x + 7, 0, z)) };
}

/** Ends the pause, and then the wave. */
function skipWave(world) {
  for (const phase of ['day', 'night']) {
    world.ticksLeft = 0;
    advance(world, 1, () => world.phase !== phase);
  }
}

test('a pause runs out, or is cut short by a ready party, and a dead wave pays and leads to the next', () => {
  const { world, player } = frontier();
  expect(advance(world, 200, () => world.phase === 'night')).toBe(FRONTIER.firstPauseSeconds);
  expect(applyPlayCommand(world, player, { type: 'ready', ready: true })).toBe('wrongPhase');
  advance(world, 10);
  expect(world.horde.alive).toBe(Math.ceil(FRONTIER_WAVES[0][0].count * FRONTIER_GROWTH.countAlone));
  slayAllMonsters(world);
  advance(world, 1, () => world.phase === 'day');
  expect(world.rules.standing(world)).toMatchObject({ day: 2, wave: 0, secondsLeft: FRONTIER.pauseSeconds });
  expect(eventsOf(world, 'solar').map(({ amount }) => amount)).toEqual([FRONTIER.reward.solar]);
  applyPlayCommand(world, player, { type: 'ready', ready: true });
  expect(advance(world, 60, () => world.phase === 'night')).toBeCloseTo(DAY.readySeconds, 1);
  expect([player.ready, eventsOf(world, 'waveWarning').map(({ wave }) => wave)]).toEqual([false, [1, 2]]);
});

test.for(MONSTER_KINDS)('a %s keeps to the road in time, and costs the base once as it arrives', (kind) => {
  const { world, player } = frontier();
  const { horde } = world;
  const { road } = baked.level;
  world.ticksLeft = 2 ** 20;
  const slot = spawnMonster(world, {
    kind,
    brain: 'marcher',
    tier: 0,
    at: roadPoint(road, 2),
    healthScale: 1,
    speedScale: 1,
  });
  let furthest = 0;
  const seconds = advance(world, FRONTIER_GROWTH.waveSeconds, () => {
    furthest = Math.max(furthest, distanceToRoad(road, horde.x[slot], horde.z[slot]));
    return !isAlive(horde.state[slot]);
  });
  advance(world, 3);
  expect(furthest).toBeLessThan(road.halfWidth);
  expect(seconds).toBeLessThan((1.3 * roadLength(road)) / MONSTERS[kind].speed);
  expect(NEXUS.health - world.nexusHealth).toBe(MONSTERS[kind].nexusDamage * FRONTIER.blowsAnArrival);
  expect([world.kills, player.ledger.kills]).toEqual([0, 0]);
});

test.for([
  ['short', 10],
  ['standard', 20],
])('a %s game is won after wave %i', ([length, count]) => {
  const { world } = frontier({ length });
  for (let wave = 1; wave < count; wave++) skipWave(world);
  expect([world.phase, world.day, eventsOf(world, 'allClear')]).toEqual(['day', count, []]);
  skipWave(world);
  expect([world.phase, world.horde.alive, eventsOf(world, 'allClear').length]).toEqual(['won', 0, 1]);
});

test('an endless game goes on with larger waves, and needs only its wave’s number to be taken up again', () => {
  const sizeOf = (day) => {
    const { world } = frontier({ length: 'endless' });
    Object.assign(world, { day, ticksLeft: 0 });
    advance(world, 1, () => world.phase === 'night');
    const size = world.march.queues[0].groups.reduce((sum, { count }) => sum + count, 0);
    expect(JSON.parse(JSON.stringify(world.march))).toEqual(world.march);
    world.ticksLeft = 0;
    advance(world, 1);
    expect([world.phase, world.day, world.march]).toEqual(['day', day + 1, undefined]);
    return size;
  };
  expect(sizeOf(24)).toBeGreaterThan(sizeOf(20));
  expect(sizeOf(28)).toBeGreaterThan(sizeOf(24));
});

test('the waves bring every kind and every tier, and the short game every kind', () => {
  const valuesOf = (rows, key) => new Set(rows.flat().map((group) => group[key])).size;
  expect(valuesOf(FRONTIER_WAVES.slice(0, FRONTIER.waves.short), 'kind')).toBe(MONSTER_KINDS.length);
  expect(valuesOf(FRONTIER_WAVES, 'tier')).toBe(TIERS.length);
});

test('a party that does nothing loses early, even on easy', () => {
  const { world } = frontier({ difficulty: 'easy' });
  advance(world, 1200, () => {
    if (world.phase === 'day') world.ticksLeft = 0;
    return world.phase === 'lost';
  });
  expect([world.phase, world.nexusHealth]).toEqual(['lost', 0]);
  expect(world.day).toBeLessThan(8);
});

test('towers stand beside the road and never on it, and there is nothing else to build', () => {
  const { site } = frontier().world;
  const { road } = baked.level;
  const refusalsAt = (aside) =>
    road.points.slice(20, -20).map((_, along) => {
      const { x, z } = roadPoint(road, along + 20, aside);
      return refuseTowerSite(site, groundTowerSlot(site, x, z));
    });
  expect(new Set(refusalsAt(0))).toEqual(new Set(['onRoad']));
  const beside = [...refusalsAt(7.5), ...refusalsAt(-7.5)];
  expect(beside.filter((refusal) => refusal === undefined).length).toBeGreaterThan(0.8 * beside.length);
  expect(STAGES.defense.abilities.filter((id) => !STAGES.frontier.abilities.includes(id))).toEqual(['slip', 'build']);
});
