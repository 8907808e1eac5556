import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MATERIAL_IDS, PIECE_KINDS } from '#shared/content/pieces.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { solidBounds } from '#shared/world/solid.ts';
import { cellAt, packPlan, planAt, type Rotation, slotCenter, slotFor, unpackPlan } from './grid.ts';
import { pieceSolid } from './piece-solid.ts';

const TURNS: Rotation[] = [0, 1, 2, 3];
const across = fc.integer({ min: -100, max: 100 });
const cells = fc.record({ x: across, y: fc.integer({ min: -4, max: 20 }), z: across });
const plans = fc
  .tuple(cells, fc.constantFrom(...PIECE_KINDS), fc.constantFrom(...TURNS), fc.constantFrom(...MATERIAL_IDS))
  .map((parts) => planAt(...parts));
const check = (property: Parameters<typeof fc.assert>[0]) => fc.assert(property, { seed: 11, numRuns: 500 });

it('has cells of 4 m and storeys of 3 m', () => {
  expect(cellAt(vec3(3.99, 2.99, -0.01))).toEqual(vec3(0, 0, -1));
  expect(cellAt(vec3(4, 3, -4.01))).toEqual(vec3(1, 1, -2));
});

it('offers seven slots in a cell, and shares each face with the cell beyond it', () =>
  check(
    fc.property(cells, (cell) => {
      const { x, y, z } = cell;
      expect(new Set(PIECE_KINDS.flatMap((kind) => TURNS.map((turn) => slotFor(cell, kind, turn)))).size).toBe(7);
      expect(slotFor(cell, 'wall', 0)).toBe(slotFor(vec3(x, y, z + 1), 'wall', 2));
      expect(slotFor(cell, 'wall', 1)).toBe(slotFor(vec3(x + 1, y, z), 'wall', 3));
      expect(slotFor(cell, 'roof', 0)).toBe(slotFor(vec3(x, y + 1, z), 'floor', 0));
      expect(cellAt(slotCenter(slotFor(cell, 'ramp', 0)))).toEqual({ x, y, z });
    }),
  ));

it('unpacks what it packs', () =>
  check(
    fc.property(plans, (plan) => {
      expect(unpackPlan(packPlan(plan))).toEqual(plan);
    }),
  ));

it('unpacks any number to nothing, or to the plan that packs to it', () =>
  check(
    fc.property(fc.integer({ min: 0, max: 2 ** 32 - 1 }), fc.nat(3), (number, shift) => {
      const plan = unpackPlan(number >>> shift);
      return plan === undefined || packPlan(plan) === number >>> shift;
    }),
  ));

it('centres each solid on its slot', () =>
  check(
    fc.property(plans, (plan) => {
      const { min, max } = solidBounds(pieceSolid(plan));
      const y = plan.kind === 'roof' ? min.y : (min.y + max.y) / 2;
      return distance(vec3((min.x + max.x) / 2, y, (min.z + max.z) / 2), slotCenter(plan.slot)) < 1e-3;
    }),
  ));
