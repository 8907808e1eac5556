import { expect, test } from 'vitest';
import { vec3 } from '#shared/core/math.ts';
import { hear } from './hearing.ts';

const facing = (yaw) => ({ at: vec3(), yaw });
const NORTH = Math.PI;
const EAST = Math.PI / 2;

test('east is on the right facing north, and north on the left facing east', () => {
  expect(hear(facing(NORTH), vec3(10, 0, 0), 40).pan).toBeGreaterThan(0.5);
  expect(hear(facing(EAST), vec3(0, 0, -10), 40).pan).toBeLessThan(-0.5);
});

test('a sound fades with distance, to nothing at its range', () => {
  const gains = [0, 10, 20, 39, 40, 500].map((metres) => hear(facing(0), vec3(0, 0, metres), 40).gain);
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  expect(gains[0]).toBe(1);
  expect(gains[3]).toBeGreaterThan(0);
  expect(gains.slice(4)).toEqual([0, 0]);
});

test('a sound behind is duller than one in front', () => {
  expect(hear(facing(0), vec3(0, 0, -8), 40).cutoffHz).toBeLessThan(hear(facing(0), vec3(0, 0, 8), 40).cutoffHz);
});
