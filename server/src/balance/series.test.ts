import { expect, test } from 'vitest';
import { drawBalanceChart } from './chart.ts';
import { playSeries } from './play-series.ts';
import { summarise } from './summary.ts';

const night = (nexusHealth, peakMonsters) => ({ nexusHealth, peakMonsters });
const WON = { outcome: 'won', simSeconds: 1200, nights: [night(200, 100), night(150, 300), night(100, 900)] };
const LOST = { outcome: 'lost', simSeconds: 500, nights: [night(100, 120), night(0, 400)] };
const ORDER = {
  stage: 'defense',
  length: 'short',
  difficulties: ['easy', 'hard'],
  parties: [1, 4],
  seed: 10,
  seeds: 3,
  jobs: 2,
};

test('a lost game counts as no health in the nights that it never saw, and adds nothing to their hordes', () => {
  const series = summarise('normal', 4, [
    { ...WON, seed: 1 },
    { ...LOST, seed: 2 },
  ]);
  expect(series).toMatchObject({ games: 2, wins: 1, lostSeeds: [2], winMinutes: 20 });
  expect(series.nights).toEqual([
    { survived: 1, nexusHealth: 150, peakMonsters: 110 },
    { survived: 0.5, nexusHealth: 75, peakMonsters: 350 },
    { survived: 0.5, nexusHealth: 50, peakMonsters: 900 },
  ]);
});

test('every seed is played for each party and difficulty, no more at once than there are jobs', async () => {
  let [playing, most, progress] = [0, 0, 0];
  const play = async ({ difficulty, bots, seed }) => {
    most = Math.max(most, ++playing);
    await new Promise(setImmediate);
    playing--;
    return difficulty === 'easy' || (bots === 4 && seed === 11) ? WON : LOST;
  };
  const series = await playSeries(ORDER, play, (share) => (progress = share));
  expect(series.map(({ bots, difficulty, lostSeeds }) => [bots, difficulty, lostSeeds])).toEqual([
    [1, 'easy', []],
    [1, 'hard', [10, 11, 12]],
    [4, 'easy', []],
    [4, 'hard', [10, 12]],
  ]);
  expect([most, progress]).toEqual([2, 1]);
});

test('one game that fails ends the series', async () => {
  let begun = 0;
  const play = async () => {
    const fails = ++begun === 1;
    await new Promise(setImmediate);
    if (fails) throw new Error('out of memory');
    return WON;
  };
  await expect(playSeries(ORDER, play, () => {})).rejects.toThrow('out of memory');
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(begun).toBeLessThan(6);
});

test('the chart has a curve for each series in each of three panels, with a point for each night reached', () => {
  const series = [
    summarise('easy', 4, [{ ...WON, seed: 1 }]),
    summarise('hard', 4, [{ ...LOST, seed: 1 }]),
    summarise('hard', 1, [{ ...LOST, seed: 1 }]),
  ];
  const panels = drawBalanceChart('Defense', 'night', series).split('<g ').slice(1);
  const curves = panels.map((panel) =>
    [...panel.matchAll(/points="([^"]+)"[^>]*stroke-width/g)].map(([, points]) => points),
  );
  expect(curves.map((panel) => panel.length)).toEqual([2, 2, 2, 1, 1, 1]);
  expect(curves[1]).toEqual(['0.0,0.0 115.0,32.5 230.0,65.0', '0.0,65.0 115.0,130.0']);
});
