import { RoomClockImpl } from '@colyseus/sdk/RoomClock';
import { expect, test } from 'vitest';
import { followSlowing } from './clock-following.ts';

function hear(clock, ...roundTrips) {
  for (const roundTrip of roundTrips) clock.sample(0, roundTrip);
  return clock.smoothedRtt();
}

const forASecond = (roundTrip) => Array.from({ length: 20 }, () => roundTrip);

function following() {
  const clock = new RoomClockImpl();
  followSlowing(clock);
  return clock;
}

test('a quick link that turns slow is followed, which the plain clock never does', () => {
  expect(hear(new RoomClockImpl(), 30, ...forASecond(600))).toBe(30);
  expect(hear(following(), 30, ...forASecond(600))).toBeGreaterThan(400);
});

test('a lone spike, or a patch that answers no input, moves the average little', () => {
  expect(hear(following(), 30, 5000)).toBeLessThan(40);
  expect(hear(following(), -1, 30, -1)).toBe(30);
});
