import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layRoad, pickWaypoints } from '#shared/content/frontier/lay-road.ts';
import { flatDistance } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { distanceToRoad, metresAlongRoad, roadLength, roadPoint, touchesRoad } from './road.ts';

const roadFrom = (seed) => ({
  points: layRoad(pickWaypoints(createRandom(seed))).map((point) => ({ ...point, y: 0 })),
  halfWidth: 3,
});
const metres = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);

test('the distance to a road is that to the nearest point of its whole curve', () => {
  const holds = fc.property(fc.nat(), metres(-110, 110), metres(-110, 110), (seed, x, z) => {
    const road = roadFrom(seed);
    const samples = Array.from({ length: roadLength(road) * 20 + 1 }, (_, step) => roadPoint(road, step / 20));
    const nearest = Math.min(...samples.map((point) => flatDistance(point, { x, z })));
    expect(Math.abs(distanceToRoad(road, x, z) - nearest)).toBeLessThan(0.03);
  });
  fc.assert(holds, { seed: 1, numRuns: 150 });
});

test('a place on the road knows how far along it is, and touches it only within its width', () => {
  const holds = fc.property(fc.nat(), metres(1, 190), metres(-2.9, 2.9), (seed, along, aside) => {
    const road = roadFrom(seed);
    const at = roadPoint(road, along, aside);
    expect(Math.abs(metresAlongRoad(road, at.x, at.z) - along)).toBeLessThan(0.6);
    const beside = roadPoint(road, along, 4);
    expect([touchesRoad(road, at, 0), touchesRoad(road, beside, 0.8), touchesRoad(road, beside, 1.2)]).toEqual([
      true,
      false,
      true,
    ]);
  });
  fc.assert(holds, { seed: 1, numRuns: 150 });
});
