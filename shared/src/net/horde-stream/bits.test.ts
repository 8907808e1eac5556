import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter, MAX_CODED } from './bits.ts';

const field = fc.record({
  raw: fc.nat(2 ** 24 - 1),
  width: fc.integer({ min: 1, max: 24 }),
  count: fc.nat(MAX_CODED),
  signed: fc.integer({ min: -MAX_CODED, max: MAX_CODED }),
  order: fc.nat(12),
});

test('any run of fields reads back as it was written', () => {
  fc.assert(
    fc.property(fc.array(field, { maxLength: 40 }), (fields) => {
      const writer = new BitWriter(1000);
      for (const { raw, width, count, signed, order } of fields) {
        writer.write(raw % 2 ** width, width);
        writer.writeCount(count, order);
        writer.writeSigned(signed, order);
      }
      const reader = new BitReader(writer.finish());
      for (const { raw, width, count, signed, order } of fields) {
        const read = [reader.read(width), reader.readCount(order), reader.readSigned(order)];
        expect(read).toEqual([raw % 2 ** width, count, signed]);
      }
      expect(reader.failed).toBe(false);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a reader fails past its end, and on a code that never ends', () => {
  const short = new BitReader(Uint8Array.of(255));
  expect(short.read(12)).toBe(0xff0);
  expect(short.failed).toBe(true);
  const endless = new BitReader(new Uint8Array(64));
  expect(endless.readCount(0)).toBe(0);
  expect(endless.failed).toBe(true);
});
