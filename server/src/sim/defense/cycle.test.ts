import { beforeAll, describe, expect, it } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import { hurtNexus, hurtPlayer } from '#server/sim/combat/damage.ts';
import { applyPlayCommand } from '#server/sim/commands.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import { addPuppet, advance, bakeForTests, eventsOf, runningWorld } from '#server/sim/testing.ts';
import { waveStrength } from '#server/sim/waves/formula.ts';
import { NIGHT_SCRIPT, planNight, threatSides } from '#server/sim/waves/night.ts';
import type { World } from '#server/sim/world.ts';
import { planAt } from '#shared/build/grid.ts';
import { DAWN_INCOME, DAY, NIGHTS, STARTING_PURSE } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { PROPS } from '#shared/content/props.ts';
import { NIGHT_GROWTH, RAIN_CHANCE } from '#shared/content/nights.ts';
import { createRandom } from '#shared/core/random.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { hurtProp } from './props.ts';

let baked: BakedLevel;
beforeAll(async () => {
  const rock = { shape: 'box', center: vec3(40, 4, 40), half: vec3(8, 4, 8), yaw: 0, surface: 'stone' } as const;
  const props = [-30, -40].map((x) => ({ kind: 'logs', at: vec3(x, 0, 32), yaw: 0 }) as const);
  baked = await bakeForTests(openField({ solids: [rock], props }));
});

function skip(world: World) {
  world.ticksLeft = 0;
  advance(world, 1 / 60);
}

function skipNight(world: World) {
  do skip(world);
  while (world.phase === 'night');
}

function living({ horde }: World) {
  return [...horde.state.keys()]
    .filter((slot) => isAlive(horde.state[slot]))
    .map((slot) => ({ x: horde.x[slot], z: horde.z[slot] }));
}

describe('the day', () => {
  it('ends on its timer, and sends a few prowlers after the players and not the Nexus', () => {
    const world = runningWorld(baked);
    const player = addPuppet(world, vec3(-30, 0, -30));
    let hurt = false;
    const seconds = advance(world, 600, () => ((hurt ||= player.health < HERO.health), world.phase === 'night'));
    expect(seconds).toBe(DAY.firstSeconds);
    expect([hurt, world.nexusHealth]).toEqual([true, 200]);
    expect(world.peakMonsters).toBeLessThanOrEqual(DAY.prowlers + 1);
  });

  it('ends early once everyone is ready, or has been away for longer than a reload', () => {
    const world = runningWorld(baked);
    const [first, second, away] = [addPuppet(world), addPuppet(world), addPuppet(world)];
    applyPlayCommand(world, first, { type: 'ready', ready: true });
    advance(world, DAY.readySeconds + 1);
    expect(world.phase).toBe('day');
    applyPlayCommand(world, second, { type: 'ready', ready: true });
    Object.assign(away.member, { connected: false, inputs: { next: () => undefined } });
    advance(world, 9.9 + DAY.readySeconds);
    expect(world.phase).toBe('day');
    advance(world, 0.3);
    expect([world.phase, first.ready]).toEqual(['night', false]);
  });
});

describe('waves', () => {
  it('emerge 0.05 s apart all over the spawner of the side that the warning names', () => {
    const world = runningWorld(baked, { difficulty: 'hard' });
    skip(world);
    const [warning] = eventsOf(world, 'waveWarning');
    expect(warning).toMatchObject({ wave: 1, kinds: ['grunt'], sides: [expect.any(String)] });
    advance(world, 0.3);
    const spawner = baked.level.spawners.find(({ side }) => side === warning.sides[0])!;
    const offsets = living(world).map((monster) => flatDistance(monster, spawner.center));
    expect(offsets).toHaveLength(6);
    expect(Math.max(...offsets)).toBeLessThan(9);
    expect(Math.max(...offsets)).toBeGreaterThan(3);
  });

  it('follow at once when the one before is dead', () => {
    const world = runningWorld(baked);
    skip(world);
    advance(world, 10);
    expect(world.night.wave).toBe(1);
    slayAllMonsters(world);
    advance(world, 1 / 60);
    expect([world.night.wave, eventsOf(world, 'waveCleared').length]).toEqual([2, 1]);
  });

  it('grow with the night, the difficulty and the party, more in number than in health', () => {
    const strength = (night: number, difficulty: 'easy' | 'hard', players: number) => {
      const wave = waveStrength(NIGHT_SCRIPT, {
        before: planNight(night, createRandom(1)).before,
        difficulty,
        players,
      });
      return { ...wave, count: wave.groups.reduce((sum, { count }) => sum + count, 0) };
    };
    const base = strength(1, 'easy', 1);
    const late = strength(7, 'easy', 1);
    for (const larger of [late, strength(1, 'hard', 1), strength(1, 'easy', 4)]) {
      expect(larger.count / base.count).toBeGreaterThan(larger.healthScale / base.healthScale);
    }
    expect(late.healthScale > base.healthScale && late.speedScale > base.speedScale).toBe(true);
    expect(strength(9, 'easy', 1).count).toBeGreaterThan(late.count);
    expect(strength(7, 'hard', 8).spawnSeconds).toBeLessThan(base.spawnSeconds / 2);
    expect(strength(5000, 'hard', 8).spawnSeconds).toBeGreaterThan(0);
  });

  it.each([
    ['in rock', vec3(40, 0, 40)],
    ['on a roof', vec3(40, 8, 40)],
    ['off the map', vec3(500, -40, 500)],
  ])('give way to dawn with the last monster %s', (_, at) => {
    const world = runningWorld(baked);
    while (world.night.wave < world.night.waveCount) skip(world);
    advance(world, 10);
    slayAllMonsters(world);
    const slot = spawnMonster(world, {
      kind: 'grunt',
      brain: 'besieger',
      at: vec3(30, 0, 0),
      tier: 0,
      healthScale: 1,
      speedScale: 1,
    });
    [world.horde.x[slot], world.horde.y[slot], world.horde.z[slot]] = [at.x, at.y, at.z];
    expect(world.horde.alive).toBe(1);
    advance(world, NIGHT_GROWTH.waveSeconds, () => world.phase !== 'night');
    expect([world.phase, world.day, world.horde.alive]).toEqual(['day', 2, 0]);
  });

  it('still come when the first is penned, and the penned break out', () => {
    const world = runningWorld(baked, { difficulty: 'easy' });
    const { center, side } = baked.level.spawners[world.night.fronts[0]];
    const [x, z] = [center.x / 4, center.z / 4];
    for (let along = -2; along < 2; along++) {
      const cells = [
        vec3(x + along, 0, z + 1),
        vec3(x + 1, 0, z + along),
        vec3(x + along, 0, z - 2),
        vec3(x - 2, 0, z + along),
      ];
      for (const turn of [0, 1, 2, 3] as const) addPiece(world, planAt(cells[turn], 'wall', turn, 'iron'), '', 1);
    }
    skip(world);
    expect(threatSides(baked.level, world.night)).toEqual([side]);
    advance(world, 15);
    expect(living(world).every((monster) => flatDistance(monster, center) < 12)).toBe(true);
    expect(advance(world, NIGHT_GROWTH.waveSeconds, () => world.night.wave === 2) + 15).toBeCloseTo(
      NIGHT_GROWTH.waveSeconds,
    );
    advance(world, NIGHT_GROWTH.waveSeconds, () => world.nexusHealth < 200);
    expect(world.site.fort.size).toBeLessThan(16);
    expect(world.nexusHealth).toBeLessThan(200);
  });
});

describe('dawn', () => {
  it('burns the survivors, heals and revives, pays, and restocks props that nothing covers', () => {
    const world = runningWorld(baked);
    const [fallen, wounded] = [addPuppet(world), addPuppet(world)];
    skip(world);
    advance(world, 2);
    hurtPlayer(world, fallen, HERO.health, vec3(), 0);
    hurtPlayer(world, wounded, 50, vec3(), 0);
    for (const index of [0, 1]) hurtProp(world, index, 1e4);
    addPiece(world, planAt(vec3(-8, 0, 7), 'wall'), '');
    expect(world.horde.alive).toBeGreaterThan(0);
    skipNight(world);
    expect([world.horde.alive, fallen.hero.down, fallen.health, wounded.health]).toEqual([
      0,
      false,
      HERO.health,
      HERO.health,
    ]);
    expect(fallen.ledger.purse.stone).toBe(STARTING_PURSE.stone + DAWN_INCOME.stone);
    expect([...world.propHealth]).toEqual([0, PROPS.logs.health]);
  });

  it.each(['short', 'standard'] as const)('wins a %s game after its last night, whose last wave has rain', (length) => {
    const world = runningWorld(baked, { length });
    const rain = [];
    while (world.phase !== 'won' && rain.length < 100) rain.push((skip(world), world.raining));
    expect([world.day, rain.at(-2), rain.includes(false), eventsOf(world, 'allClear').length]).toEqual([
      NIGHTS[length],
      true,
      true,
      1,
    ]);
    expect(NIGHTS[length]).toBe(length === 'short' ? 3 : 7);
  });

  it('never wins an endless game', () => {
    const world = runningWorld(baked, { length: 'endless' });
    for (let night = 0; night < 12; night++) skipNight(world);
    expect([world.phase, world.day]).toEqual(['day', 13]);
  });
});

it('rains at random, by day and by night, and differently for each seed', () => {
  const [first, second] = [1, 2].map((seed) => {
    const world = runningWorld(baked, { length: 'endless', seed });
    return Array.from({ length: 200 }, () => (skip(world), world.raining && world.phase));
  });
  expect(first).not.toEqual(second);
  for (const skies of [first, second]) {
    expect(new Set(skies)).toEqual(new Set([false, 'day', 'night']));
    expect(Math.abs(skies.filter(Boolean).length / skies.length - RAIN_CHANCE)).toBeLessThan(0.1);
  }
});

it('is lost with the last of the Nexus’s 200 health, and stays lost', () => {
  const world = runningWorld(baked);
  hurtNexus(world, 199);
  expect(world.phase).toBe('day');
  hurtNexus(world, 1);
  skip(world);
  expect(world.phase).toBe('lost');
});
