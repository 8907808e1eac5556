import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '#shared/core/random.ts';
import { FOOTSTEPS } from './recipes/footsteps.ts';
import { INTERFACE_SOUNDS } from './recipes/interface.ts';
import { ShuffleBag } from './shuffle-bag.ts';

function drawRounds(size, seed, rounds) {
  const bag = new ShuffleBag([...Array(size).keys()], createRandom(seed));
  return Array.from({ length: rounds }, () => Array.from({ length: size }, () => bag.draw()));
}

test('every take is dealt once a round, and none twice running', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), (size, seed) => {
      const rounds = drawRounds(size, seed, 20);
      for (const round of rounds) expect(new Set(round).size).toBe(size);
      expect(rounds.flat().filter((item, i, all) => item === all[i - 1])).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('the order changes from round to round', () => {
  expect(new Set(drawRounds(5, 1, 20).map(String)).size).toBeGreaterThan(10);
});

test('a single take is dealt every time', () => {
  expect(drawRounds(1, 1, 3).flat()).toEqual([0, 0, 0]);
});

const REPEATED = Object.entries({ ...FOOTSTEPS, signKey: INTERFACE_SOUNDS.signKey });

test.each(REPEATED)('the sound of %s has takes to shuffle and varies in pitch', (_, sound) => {
  expect(sound.takes).toBeGreaterThanOrEqual(4);
  expect(sound.varyCents).toBeGreaterThan(0);
});
