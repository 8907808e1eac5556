import fc from 'fast-check';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { playStage } from '#server/bots/play-stage.ts';
import { FIGURES } from '#shared/content/figures/figure-table.ts';
import { ALL_MONSTERS, ELITES } from '#shared/content/monsters.ts';
import { NIGHT_TABLE } from '#shared/content/nights.ts';
import { STAGES } from '#shared/content/stages.ts';
import { TOWERS } from '#shared/content/towers.ts';
import { vec3 } from '#shared/core/math.ts';
import { BREEDS } from './horde/breeds.ts';
import { spawnMonster } from './horde/spawn.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld, runningWorld } from './testing.ts';
import { tuneGame } from './tuning.ts';

const MIXES = process.env.LONG_TESTS ? 3 : 1;

let town;
beforeAll(async () => {
  town = await bakeForTests(STAGES.defense.createLevel());
});
afterEach(() => tuneGame({}));

const eachFigure = (pick) => Object.fromEntries([...FIGURES].map(([name, figure]) => [name, pick(figure, name)]));

test('every figure reads back as it was set, and the content is whole again afterwards', () => {
  const content = [NIGHT_TABLE, TOWERS, ALL_MONSTERS, BREEDS];
  const before = structuredClone(content);
  for (const end of ['min', 'max']) {
    tuneGame(eachFigure((figure) => figure[end]));
    for (const [name, figure] of FIGURES) expect(figure.get(), name).toBeCloseTo(figure[end]);
  }
  tuneGame({});
  expect(content).toEqual(before);
});

test('a kind’s figures reach the horde, and its elite’s too', () => {
  tuneGame({ 'monsters.grunt.health': 1000, 'tiers.green.health': 2 });
  const world = quietWorld(town);
  const order = { kind: 'grunt', brain: 'besieger', at: vec3(20, 0, 20), tier: 0, healthScale: 1, speedScale: 1 };
  const healths = [order, { ...order, elite: 'ironjaw' }].map((one) => world.horde.health[spawnMonster(world, one)]);
  expect(healths).toEqual([2000, 2000 * ELITES.ironjaw.health]);
});

test('a run has the host’s purse, Nexus, day and waves', () => {
  const firstWave = eachFigure((figure, name) => (name.startsWith('defense.nights.1.waves.1.') ? 0 : figure.get()));
  tuneGame({
    ...firstWave,
    'defense.nights.1.waves.1.archer': 3,
    'defense.countAlone': 2,
    'defense.lessPerOpenSide': 0,
    'defense.day.firstSeconds': 10,
    'difficulties.normal.count': 1,
    'nexus.health': 5000,
    'startingPurse.iron': 777,
  });
  const world = runningWorld(town);
  expect([addPuppet(world).ledger.purse.iron, world.nexusHealth]).toEqual([777, 5000]);
  expect(advance(world, 11, () => world.phase === 'night')).toBeCloseTo(10, 1);
  const prowlers = world.horde.alive;
  advance(world, 2);
  expect([eventsOf(world, 'waveWarning')[0].kinds, world.horde.alive - prowlers]).toEqual([['archer'], 6]);
});

test.each(process.env.LONG_TESTS ? ['defense', 'frontier', 'hunt'] : ['defense'])(
  'bots play %s with figures from the ends of their ranges, and nothing leaves the world or the schema',
  async (stage) => {
    const baked = stage === 'defense' ? town : await bakeForTests(STAGES[stage].createLevel(1));
    const ends = fc.array(fc.constantFrom('min', 'max'), { minLength: FIGURES.size, maxLength: FIGURES.size });
    for (const picks of fc.sample(ends, { seed: 1, numRuns: MIXES, unbiased: true })) {
      const mix = eachFigure((figure) => figure[picks.pop()]);
      const quick = { 'defense.day.firstSeconds': 10, 'frontier.firstPauseSeconds': 10 };
      tuneGame({
        ...mix,
        ...quick,
        ...(!process.env.LONG_TESTS && { 'difficulties.normal.count': 0.05, 'defense.countPerPlayer': 0 }),
      });
      const watch = ({ horde, players, nexusHealth }) => {
        const places = horde.x.subarray(0, horde.extent).map((x, slot) => Math.hypot(x, horde.y[slot], horde.z[slot]));
        expect(Math.max(0, ...places)).toBeLessThan(500);
        for (const amount of [nexusHealth, ...players.flatMap(({ ledger }) => Object.values(ledger.purse))]) {
          expect(amount >= 0 && amount < 2 ** 16).toBe(true);
        }
      };
      const settings = { stage, difficulty: 'normal', length: 'short', seed: 1 };
      const limitSeconds = process.env.LONG_TESTS ? 50 : 30;
      expect(playStage(baked, { settings, seating: { count: 2 }, limitSeconds, watch }).simSeconds).toBeGreaterThan(10);
    }
  },
);
