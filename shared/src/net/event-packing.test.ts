import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packEvent, unpackEvent } from './event-packing.ts';

const metres = fc.integer({ min: -20_000, max: 20_000 }).map((centimetres) => centimetres / 100);
const place = fc.record({ x: metres, y: metres, z: metres });
const exact = fc.record({ x: fc.double(), y: fc.double(), z: fc.double() });
const seat = fc.nat(7);
const FIELDS = {
  throw: { seat, to: place },
  hit: { at: place, damage: fc.nat(), target: fc.constantFrom('monster', 'prop'), killed: fc.boolean() },
  lob: { seat, item: fc.constantFrom('bomb', 'caltrops'), from: exact, direction: exact },
  playerHurt: { seat, damage: fc.nat(), from: place },
  piecesGone: { fate: fc.constant('collapsed'), plans: fc.array(fc.nat()) },
  arrow: { id: fc.nat(), from: place, to: place, seconds: fc.nat(5000).map((milliseconds) => milliseconds / 1000) },
  arrowEnd: { id: fc.nat() },
  ping: { seat, at: place },
};

test.each(Object.entries(FIELDS))('a %s comes back as it was sent, its places to the centimetre', (type, fields) => {
  fc.assert(
    fc.property(fc.record({ type: fc.constant(type), ...fields }), (sent) => {
      expect(Array.isArray(packEvent(sent))).toBe(type !== 'ping');
      expect(unpackEvent(packEvent(sent))).toEqual(sent);
    }),
    { seed: 1 },
  );
});
