import { afterEach, expect, test, vi } from 'vitest';
import { standAlone } from '#server/cluster/cluster.ts';
import { LIMITS } from '#server/room/limits.ts';
import { Guesses } from './guesses.ts';

const { wrongGuesses: minute, wrongGuessesHourly: hour, joinRequests } = LIMITS;

afterEach(() => vi.useRealTimers());

test.each([
  [1, hour.points],
  [joinRequests.points, joinRequests.points],
])(
  'an address that guesses in bursts of %i gets %i guesses in an hour, and no other is held back',
  async (burst, total) => {
    vi.useFakeTimers();
    const guesses = new Guesses(standAlone(), 'codes');
    let judged = 0;
    for (let seconds = 0; seconds < hour.duration; seconds += minute.duration) {
      for (; await guesses.allow('guesser'); judged += burst) {
        await Promise.all(Array.from({ length: burst }, () => guesses.spend('guesser')));
      }
      expect(await guesses.allow('neighbour')).toBe(true);
      vi.advanceTimersByTime(minute.duration * 1000);
    }
    expect([judged, await guesses.allow('guesser')]).toEqual([total, true]);
  },
);
