import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packEvent, unpackEvent } from './event-packing.ts';
import type { GameEvent } from './events.ts';

const metres = fc.integer({ min: -20_000, max: 20_000 }).map((centimetres) => centimetres / 100);
const place = fc.record({ x: metres, y: metres, z: metres });
const event: fc.Arbitrary<GameEvent> = fc.oneof(
  fc.record({ type: fc.constant('throw' as const), seat: fc.nat(7), to: place }),
  fc.record({ type: fc.constant('ping' as const), seat: fc.nat(7), at: place }),
  fc.record({
    type: fc.constant('hit' as const),
    at: place,
    damage: fc.nat(),
    target: fc.constantFrom('monster' as const, 'prop' as const),
    killed: fc.boolean(),
  }),
);

test('an event comes back as it was sent, to the centimetre', () => {
  fc.assert(
    fc.property(event, (sent) => {
      expect(unpackEvent(packEvent(sent))).toEqual(sent);
    }),
    { seed: 1 },
  );
});
