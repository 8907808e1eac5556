import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MouseMotion } from './mouse-motion.ts';

function travel(reports: number[], gapMs = 16) {
  const motion = new MouseMotion();
  for (const [index, x] of reports.entries()) motion.add(x, 0, index * gapMs);
  return motion.take().x;
}

const sum = (reports: number[]) => reports.reduce((total, x) => total + x, 0);

it('ignores one wild report anywhere in ordinary movement', () => {
  const calm = fc.array(fc.integer({ min: -40, max: 40 }).filter(Boolean), { minLength: 1 });
  const wild = fc.tuple(fc.integer({ min: 320, max: 9000 }), fc.constantFrom(1, -1));
  const property = fc.property(calm, wild, calm, (before, [size, sign], after) => {
    expect(travel([...before, size * sign, ...after])).toBe(sum(before) + sum(after));
  });
  fc.assert(property, { seed: 1 });
});

it('ignores a jump that jumps straight back, and a wild first report', () => {
  expect(travel([3, 800, -800, 4])).toBe(7);
  expect(travel([2000, 5])).toBe(5);
});

it.each([[[10, 80, 380, 900, 500, 90, 5]], [[2, 700, 650, 200, 10]], [[-1200, -900, -100]]])(
  'keeps all of the flick %j',
  (reports) => expect(travel(reports)).toBe(sum(reports)),
);

it('believes a larger report after a slow frame', () => {
  expect(travel([5, 700, 5], 60)).toBe(710);
});

it('survives a report that is not a number, and hands each pixel over once', () => {
  const motion = new MouseMotion();
  motion.add(NaN, 1, 0);
  motion.add(3, 4, 16);
  expect([motion.take(), motion.take()]).toEqual([
    { x: 3, y: 4 },
    { x: 0, y: 0 },
  ]);
});
