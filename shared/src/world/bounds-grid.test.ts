import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lerp, pointAlong, vec3 } from '#shared/core/math.ts';
import { BoundsGrid, boundsMeet } from './bounds-grid.ts';

const point = (min: number, max: number) =>
  fc.record({ x: fc.integer({ min, max }), y: fc.integer({ min, max }), z: fc.integer({ min, max }) });
const box = fc.tuple(point(-20, 12), point(0, 16)).map(([min, size]) => ({ min, max: pointAlong(min, size, 1) }));

test('finds each box once, by region and by line, also off the edge and after removals', () => {
  fc.assert(
    fc.property(fc.array(box, { minLength: 30 }), box, point(-20, 20), point(-20, 20), (boxes, region, from, to) => {
      const grid = new BoundsGrid<{ id: number; bounds: typeof region }>(10);
      const items = boxes.map((bounds, id) => ({ id, bounds }));
      for (const item of items) grid.add(item);
      for (const item of items.splice(0, 5)) grid.remove(item);
      const found = grid.within(region).toSorted((a, b) => a.id - b.id);
      expect(found).toEqual(items.filter(({ bounds }) => boundsMeet(bounds, region)));

      const passedWithin = (metres: number) =>
        items.filter(({ bounds }) =>
          Array.from({ length: 101 }, (_, step) => step / 100).some((share) => {
            const at = vec3(lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share));
            const corner = vec3(metres, metres, metres);
            return boundsMeet(bounds, { min: pointAlong(at, corner, -1), max: pointAlong(at, corner, 1) });
          }),
        );
      const met = grid.along(from, to, 0.5);
      expect(met).toEqual(expect.arrayContaining(passedWithin(0.49)));
      expect(passedWithin(0.75)).toEqual(expect.arrayContaining(met));

      const asked = new Set();
      expect(grid.someAlong(from, to, (item) => !asked.add(item))).toBe(false);
      // A line that only grazes a box, at the corner of a column, may go either way.
      const pierced = items.filter(({ bounds: { min, max } }) => {
        const inner = new BoundsGrid(10);
        inner.add({
          bounds: { min: pointAlong(min, vec3(1, 0, 1), 0.01), max: pointAlong(max, vec3(1, 0, 1), -0.01) },
        });
        return min.x < max.x && min.z < max.z && inner.along(from, to, 0).length > 0;
      });
      expect([...asked]).toEqual(expect.arrayContaining(pierced));
      expect(grid.along(from, to, 0)).toEqual(expect.arrayContaining([...asked]));
      expect(grid.someAlong(from, to, () => true)).toBe(asked.size > 0);
    }),
    { seed: 1, numRuns: 100 },
  );
});
