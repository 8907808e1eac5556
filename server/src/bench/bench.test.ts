import { beforeAll, expect, test } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { STAGES } from '#shared/content/stages.ts';
import { measureOurs, runBench } from './bench.ts';
import { rehearse } from './rehearsal.ts';

let town: BakedLevel;
beforeAll(async () => {
  town = await bakeForTests(STAGES.defense.createLevel());
});

const SEEDS = process.env.LONG_TESTS ? [11, 12, 13] : [11];
const SIEGES = SEEDS.flatMap((seed) => [
  { monsters: 1000, bytes: 24_000, seed },
  { monsters: 5000, bytes: 64_000, seed },
]);

test.each(SIEGES)('a siege of $monsters keeps to its bytes and errors, seed $seed', ({ monsters, bytes, seed }) => {
  // A bot makes each move about once in ten seconds, so a shorter stretch can miss one.
  const { counts: ours } = rehearse(town, { monsters, seed, seconds: 12, warmUpSeconds: 15 });
  expect(ours.fewestNearBots).toBeGreaterThanOrEqual(100);
  expect(ours.kills).toBeGreaterThan(0);
  expect(ours.movingShare).toBeGreaterThan(0.5);
  expect(Object.entries(ours.moves).filter(([, times]) => times === 0)).toEqual([]);
  expect(Math.min(ours.uses.bomb, ours.uses.caltrops, ours.uses.fear, ours.uses.cursedClaw)).toBeGreaterThan(0);
  expect(Math.min(...Object.values(ours.traffic))).toBeGreaterThan(0);
  expect(ours.bytesPerClientPerSecond).toBeLessThan(bytes);
  expect(ours.nearErrorP99).toBeGreaterThan(0);
  expect(ours.nearErrorP99).toBeLessThan(0.25);
  expect(ours.farErrorP99).toBeLessThan(1);
  expect(ours.maxLagMs).toBeLessThanOrEqual(150);
  expect(ours.missing).toBe(0);
});

test('the baseline moves its monsters, and a seed repeats the counts of both sides', () => {
  const [first, second] = [0, 1].map(() => runBench(town, { monsters: 100, seed: 3, seconds: 1, warmUpSeconds: 4 }));
  expect(first.baseline.bytesPerClientPerSecond).toBeGreaterThan(100 * 20 * 8);
  expect(second.baseline.bytesPerClientPerSecond).toBe(first.baseline.bytesPerClientPerSecond);
  expect(second.ours.traffic).toEqual(first.ours.traffic);
  expect(second.ours.nearErrorP99).toBe(first.ours.nearErrorP99);
});

test('a timed siege that strays from its rehearsal is refused', () => {
  const order = { monsters: 100, seed: 3, seconds: 1, warmUpSeconds: 1 };
  const { recording } = rehearse(town, order);
  expect(() => measureOurs(town, { ...order, seed: 4 }, recording)).toThrow(/rehearsed/);
});
