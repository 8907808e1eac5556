import { beforeAll, expect, test } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { type DifficultyId, type LengthId, NIGHTS } from '#shared/content/defense.ts';
import { createTown } from '#shared/content/town/town.ts';
import { playStage } from './play-stage.ts';

const LONG = Boolean(process.env.LONG_TESTS);
const LENGTH: LengthId = LONG ? 'standard' : 'short';
const SEEDS = LONG ? [21, 22, 23] : [21];

let town: BakedLevel;
beforeAll(async () => {
  town = await bakeForTests(createTown());
});

function play(count: number, difficulty: DifficultyId, seed: number, { idle = false, limitSeconds = 7200 } = {}) {
  const settings = { stage: 'defense', difficulty, length: LENGTH, seed } as const;
  return playStage(town, { settings, seating: { count, idle }, limitSeconds });
}

test.for(SEEDS)('four bots win on easy, seed %i', (seed) => {
  const result = play(4, 'easy', seed);
  expect(result).toMatchObject({ outcome: 'won', day: NIGHTS[LENGTH] });
  expect(result.kills).toBeGreaterThan(1000);
});

test.for(SEEDS)('one bot wins on easy, seed %i', (seed) => {
  expect(play(1, 'easy', seed).outcome).toBe('won');
});

test.for([1, 4])('%i idle bots lose on the first night, even on easy', (count) => {
  expect(play(count, 'easy', 21, { idle: true })).toMatchObject({ outcome: 'lost', day: 1, kills: 0, built: 0 });
});

test('a seed repeats its hash, and another seed gives another', () => {
  const [first, again, other] = [5, 5, 6].map((seed) => play(4, 'normal', seed, { limitSeconds: LONG ? 900 : 120 }));
  expect(first.outcome).toBe('timeout');
  expect(first.kills).toBeGreaterThan(50);
  expect(again).toEqual(first);
  expect(other.hash).not.toBe(first.hash);
});
