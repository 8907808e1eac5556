import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SLOT_COUNT } from '#shared/build/grid.ts';
import { distance } from '#shared/core/math.ts';
import { packTrails, unpackTrails } from './trails.ts';

const metres = fc.double({ min: -200, max: 200, noNaN: true });
const trail = fc.record({
  breakers: fc.integer({ min: 1, max: 3 }),
  points: fc.array(fc.record({ x: metres, y: metres, z: metres }), { maxLength: 60 }),
  pieces: fc.array(fc.nat(SLOT_COUNT - 1)),
});

test('trails come off the wire as they went on, and rounding does not add up along one', () => {
  const survives = fc.property(fc.array(trail, { maxLength: 5 }), (sent) => {
    const received = unpackTrails(packTrails(sent));
    const outline = ({ breakers, pieces, points }) => [breakers, pieces, points.length];
    expect(received.map(outline)).toEqual(sent.map(outline));
    const errors = received.flatMap(({ points }, index) => points.map((at, i) => distance(at, sent[index].points[i])));
    expect(Math.max(0, ...errors)).toBeLessThan(0.11);
  });
  fc.assert(survives, { seed: 1, numRuns: 50 });
});
