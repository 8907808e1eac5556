import { beforeAll, describe, expect, test } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { ELITE_IDS, ELITES, MONSTER_KINDS, MONSTERS, TIERS } from '#shared/content/monsters.ts';
import { NIGHT_GROWTH, NIGHT_TABLE } from '#shared/content/nights.ts';
import { DIFFICULTIES, eliteOf, groupOf } from '#shared/content/waves.ts';
import { flatDistance } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { waveStrength } from './formula.ts';
import { NIGHT_SCRIPT, planNight } from './night.ts';
import { beginWave, createWaves, stepWave } from './runner.ts';

let field: BakedLevel;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

const growth = { ...NIGHT_GROWTH, countAlone: 2, lessPerOpenSide: 0, lapWaves: 1 };

describe('the runner', () => {
  test('sends each group from its own spawner, in its tier, and one of an elite', () => {
    const world = quietWorld(field);
    const rows = [[groupOf('runner', 3, 1, 2), groupOf('archer', 2, 3, 4), eliteOf('ironjaw', 3)]];
    const script = { rows, growth, brain: 'prowler' } as const;
    const waves = createWaves();
    beginWave(world, script, waves);
    advance(world, 1, () => (stepWave(world, script, waves), false));
    const { horde } = world;
    const slots = [...horde.state.keys()].filter((slot) => isAlive(horde.state[slot]));
    const described = slots.map((slot) => {
      const at = { x: horde.x[slot], z: horde.z[slot] };
      const spawner = field.level.spawners.findIndex(({ center }) => flatDistance(center, at) < 12);
      return `${ELITE_IDS[horde.elite[slot] - 1] ?? MONSTER_KINDS[horde.kind[slot]]} ${spawner} ${horde.tier[slot]}`;
    });
    expect(described.toSorted()).toEqual([
      ...Array(4).fill('archer 3 4'),
      'ironjaw 3 0',
      ...Array(6).fill('runner 1 2'),
    ]);
    expect(horde.fullHealth[slots[described.indexOf('ironjaw 3 0')]]).toBe(
      MONSTERS.grunt.health * ELITES.ironjaw.health * 2,
    );
    expect(eventsOf(world, 'waveWarning')).toMatchObject([
      { sides: ['east', 'west'], kinds: ['runner', 'archer'], elites: ['ironjaw'] },
    ]);
  });

  test('goes on the same from a copy of its state made through JSON', () => {
    const script = { rows: [[groupOf('grunt', 20), groupOf('brute', 2)]], growth, brain: 'prowler' } as const;
    const [kept, copied] = [false, true].map((copies) => {
      const world = quietWorld(field);
      let waves = createWaves();
      beginWave(world, script, waves);
      advance(world, 1.5, () => {
        if (copies) waves = JSON.parse(JSON.stringify(waves));
        return stepWave(world, script, waves) !== undefined;
      });
      return world.horde.kind.slice(0, world.horde.alive);
    });
    expect(copied).toEqual(kept);
    expect([kept.length, new Set(kept).size]).toEqual([30, 2]);
  });
});

test('the formula gives the counts, health, speed and interval that its terms spell out', () => {
  const terms = { countAlone: 1, countPerPlayer: 1, lessPerOpenSide: 0.25, countPerLap: 2, lapWaves: 1 };
  const table = {
    rows: [[groupOf('grunt', 1)], [groupOf('grunt', 100, 0, 2), eliteOf('ironjaw')]],
    growth: { ...terms, healthPerWave: 0.5, speedPerWave: 0.1, waveSeconds: 80 },
  };
  const wave = (before, players, difficulty = 'normal') => waveStrength(table, { before, difficulty, players });
  expect([1, 2, 3, 4, 8].map((players) => wave(1, players).groups[0].count)).toEqual([25, 100, 225, 400, 800]);
  expect(wave(1, 1)).toMatchObject({ healthScale: 1.5, speedScale: 1.1, eliteScale: 0.25, spawnSeconds: 0.05 });
  expect(wave(3, 6).groups).toMatchObject([{ count: 2400, tier: 4 }, { count: 1 }]);
  expect(wave(3, 6).spawnSeconds).toBeCloseTo(0.05 / 8, 4);
  expect(wave(1, 4, 'hard').groups[0].count).toBe(Math.ceil(400 * DIFFICULTIES.hard.count));
  expect(wave(99, 1).speedScale).toBe(1.4);
});

describe('the nights', () => {
  const wavesOf = (day: number) => {
    const { before, waveCount } = planNight(day, createRandom(1));
    return Array.from(
      { length: waveCount },
      (_, wave) => waveStrength(NIGHT_SCRIPT, { before: before + wave, difficulty: 'normal', players: 4 }).groups,
    );
  };
  const sizeOf = (groups) => groups.reduce((sum, { count }) => sum + count, 0);

  test('each bring a side, a kind or an elite that none before had, and more monsters', () => {
    const seen = new Set();
    let size = 0;
    for (let day = 1; day <= NIGHT_TABLE.length; day++) {
      const groups = wavesOf(day).flat();
      const known = seen.size;
      for (const { kind, front, elite } of groups) seen.add(elite ?? kind).add(front);
      expect(seen.size).toBeGreaterThan(known);
      expect(sizeOf(groups)).toBeGreaterThan(size);
      size = sizeOf(groups);
    }
    expect(seen).toEqual(new Set([...MONSTER_KINDS, ...ELITE_IDS, 0, 1, 2, 3]));
    expect(new Set(NIGHT_SCRIPT.rows.flat().map(({ tier }) => tier)).size).toBe(TIERS.length);
  });

  test('end, for four on normal, with a wave that has 1,000 alive at once', () => {
    const world = quietWorld(field, { length: 'standard' });
    for (let seat = 0; seat < 4; seat++) addPuppet(world);
    const night = planNight(NIGHT_TABLE.length, world.random);
    night.wave = night.waveCount - 1;
    beginWave(world, NIGHT_SCRIPT, night);
    // Before the quickest could have come within range of a fort.
    advance(world, 6, () => (stepWave(world, NIGHT_SCRIPT, night), world.horde.alive >= 1000));
    expect(world.horde.alive).toBeGreaterThanOrEqual(1000);
  });

  test('go round again in an endless game, larger and a tier higher', () => {
    const [last, again, thrice] = [7, 8, 9].map((day) => wavesOf(day).flat());
    expect(again.map(({ kind }) => kind)).toEqual(last.map(({ kind }) => kind));
    expect(again[0].tier).toBe(last[0].tier + 1);
    expect(sizeOf(thrice) > sizeOf(again) && sizeOf(again) > sizeOf(last)).toBe(true);
  });
});
