import { beforeAll, expect, test } from 'vitest';
import { playStage } from '#server/bots/play-stage.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { createHunt } from '#shared/content/hunt/hunt.ts';

const LIMIT_SECONDS = 900;
const PARTIES = process.env.LONG_TESTS ? [1, 2, 4, 8] : [1];

let forest;
beforeAll(async () => void (forest = await bakeForTests(createHunt())));

function play(count, idle = false) {
  const settings = { stage: 'hunt', difficulty: 'normal', length: 'standard', seed: 21 } as const;
  return playStage(forest, { settings, seating: { count, idle }, limitSeconds: LIMIT_SECONDS });
}

test.for(PARTIES)('a party of %i bots clears the Hunt with every weapon, in five to ten minutes', (count) => {
  const { outcome, simSeconds, uses } = play(count);
  expect(outcome).toBe('won');
  expect(['shuriken', 'katana', 'bomb', 'caltrops', 'curseBlast'].filter((arm) => uses[arm] === 0)).toEqual([]);
  expect(simSeconds).toBeGreaterThan(300);
  expect(simSeconds).toBeLessThan(600);
});

test('idle bots never clear it', () => {
  expect(play(4, true)).toMatchObject({ outcome: 'timeout', kills: 0 });
});
