import { expect, it } from 'vitest';
import { TARGETING } from '#shared/content/targeting.ts';
import { vec3 } from '#shared/core/math.ts';
import { MonsterState, Mood } from '#shared/net/monster-columns.ts';
import { bestTarget, targetBeside } from './targeting.ts';
import { outlookOn } from './targeting.fixture.ts';

const best = (monsters, hides?) => bestTarget(outlookOn(monsters, hides), TARGETING.focus);

it('prefers a monster under the crosshair to a nearer one aside, and the nearer of two in line', () => {
  expect(best([{ x: 4, z: 7 }, { z: 14 }])).toBe(1);
  expect(best([{ z: 20 }, { z: 6 }])).toBe(1);
});

it('picks nothing that is behind, out of reach, dead, dormant or hidden', () => {
  const { reach } = TARGETING.focus;
  const unfit = [{ z: -5 }, { x: 9, z: 2 }, { z: reach + 0.1 }, { state: MonsterState.Dying }, { mood: Mood.Dormant }];
  expect(best(unfit)).toBe(-1);
  expect(best([...unfit, { z: reach - 0.1 }])).toBe(unfit.length);
  expect(best([{ z: 5 }, { x: 3, z: 12 }], (to) => to.x === 0)).toBe(1);
});

it('sees a head over a low wall', () => {
  expect(best([{}], (to) => to.y < 1.2)).toBe(0);
});

it('keeps its mark on a monster that another has barely bettered, and favours an elite', () => {
  const pair = outlookOn([{ z: 10 }, { z: 11 }]);
  expect([-1, 1].map((marked) => bestTarget(pair, TARGETING.crosshair, marked))).toEqual([0, 1]);
  expect(best([{ z: 10 }, { z: 13, elite: 1 }])).toBe(1);
});

it('casts few rays at a horde behind a wall', () => {
  let rays = 0;
  const horde = Array.from({ length: 1000 }, (_, at) => ({ x: (at % 20) / 4, z: 8 + at / 100 }));
  expect(best(horde, () => ++rays)).toBe(-1);
  expect(rays).toBeLessThanOrEqual(32);
});

it('switches to the neighbour on either side, and goes all the way round', () => {
  // Facing +Z, +X is on the left.
  const outlook = outlookOn([vec3(0, 0, 9), vec3(3, 0, 9), vec3(-3, 0, 9), vec3(8, 0, 9)]);
  const beside = (slot, side) => targetBeside(outlook, 30, slot, side);
  expect([beside(0, 'left'), beside(0, 'right'), beside(1, 'left'), beside(3, 'left')]).toEqual([1, 2, 3, 2]);
  expect(targetBeside(outlookOn([{}]), 30, 0, 'left')).toBe(-1);
});
