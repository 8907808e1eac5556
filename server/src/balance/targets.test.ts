import { describe, expect, test } from 'vitest';
import { playStage } from '#server/bots/play-stage.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { createFrontier } from '#shared/content/frontier/frontier.ts';
import { NIGHT_TABLE } from '#shared/content/nights.ts';
import { createTown } from '#shared/content/town/town.ts';
import { FORT_DESIGNS, FORT_TRIAL, tryFort } from './forts.ts';

const LONG = Boolean(process.env.LONG_TESTS);
/** Those of docs/balance.md. Nothing is tuned on them. */
const [SEEDS, LATER_SEEDS] = [1001, 2001].map((first) => Array.from({ length: 20 }, (_, index) => first + index));

const town = await bakeForTests(createTown());

function play(baked, count, settings) {
  const usual = { stage: 'defense', difficulty: 'normal', length: 'standard' };
  return playStage(baked, { settings: { ...usual, ...settings }, seating: { count }, limitSeconds: 7200 });
}

const wins = (games) => games.filter(({ outcome }) => outcome === 'won');

test.for(SEEDS.slice(0, LONG ? 3 : 1))('a maze with mixed towers beats the same Solar on one kind, seed %i', (seed) => {
  // A fort that lets the horde in is slow to play, so the quick run tries only the best of the single kinds.
  const designs = FORT_DESIGNS.filter(({ hasMaze, name }) => hasMaze && (LONG || /mixed|Lasers/.test(name)));
  const [mixed, ...others] = designs.map((design) => tryFort(town, design, seed));
  expect(others.length).toBeGreaterThan(0);
  for (const { nexusDamage, solarSpent } of others) {
    expect(mixed.nexusDamage).toBeLessThan(nexusDamage / 2);
    if (solarSpent > 0) expect(solarSpent).toBeGreaterThan(FORT_TRIAL.solar * 0.95);
  }
});

test.for(LONG ? SEEDS : SEEDS.slice(0, 1))('a bot wins a short Frontier, seed %i', async (seed) => {
  const result = play(await bakeForTests(createFrontier(seed)), 1, { stage: 'frontier', length: 'short', seed });
  expect(result.outcome).toBe('won');
  expect(result.built).toBeGreaterThan(3);
});

describe.runIf(LONG)('over 20 seeds', () => {
  const defend = (count, difficulty, seeds = SEEDS) => seeds.map((seed) => play(town, count, { difficulty, seed }));

  test.for([1, 4])('%i bots win nine in ten or more on easy', (count) => {
    expect(wins(defend(count, 'easy')).length / SEEDS.length).toBeGreaterThanOrEqual(0.9);
  });

  test('four win 50 to 85% on normal, each time against 1,000 monsters at once', () => {
    const won = wins(defend(4, 'normal', LATER_SEEDS));
    expect(won.length / SEEDS.length).toBeGreaterThanOrEqual(0.5);
    expect(won.length / SEEDS.length).toBeLessThanOrEqual(0.85);
    expect(Math.min(...won.map(({ nights }) => nights.at(-1).peakMonsters))).toBeGreaterThanOrEqual(1000);
  });

  test('four win under 35% on hard', () => {
    expect(wins(defend(4, 'hard', LATER_SEEDS)).length / LATER_SEEDS.length).toBeLessThan(0.35);
  });

  test('four win most games of Frontier', async () => {
    const games = [];
    for (const seed of SEEDS)
      games.push(play(await bakeForTests(createFrontier(seed)), 4, { stage: 'frontier', seed }));
    expect(wins(games).length / SEEDS.length).toBeGreaterThan(0.5);
  });
});

test.runIf(LONG)('an endless game outgrows the bots, after the usual nights', () => {
  const { outcome, day } = play(town, 1, { difficulty: 'easy', length: 'endless', seed: SEEDS[0] });
  expect(outcome).toBe('lost');
  expect(day).toBeGreaterThan(NIGHT_TABLE.length);
});
