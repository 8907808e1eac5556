import { expect, test } from 'vitest';
import { LinkMeter } from './link-meter.ts';

function pass(meter, ms, { roundTrip = 50, patches = true, frame = 20 } = {}) {
  for (let at = 0; at < ms; at += frame) {
    if (patches && at % 60 < frame) meter.notePatch();
    meter.advance(frame, roundTrip);
  }
  return meter.quality;
}

test('a long round trip is slow, and one that wavers about the limit does not flicker', () => {
  const meter = new LinkMeter();
  const seen = [180, 260, 240, 260, 190, 240].map((roundTrip) => pass(meter, 1000, { roundTrip }));
  expect(seen).toEqual(['good', 'slow', 'slow', 'slow', 'good', 'good']);
});

test('a gap in the patches is a stall for a while, and a long one is a dead link', () => {
  const meter = new LinkMeter();
  expect(pass(meter, 300, { patches: false })).toBe('good');
  expect(pass(meter, 300, { patches: false })).toBe('stalling');
  expect(pass(meter, 2000)).toBe('stalling');
  expect(pass(meter, 2000)).toBe('good');
  pass(meter, 5500, { patches: false });
  expect(meter.isDead).toBe(false);
  pass(meter, 1000, { patches: false });
  expect(meter.isDead).toBe(true);
});

test('slow frames are not blamed on the link', () => {
  expect(pass(new LinkMeter(), 10_000, { frame: 500 })).toBe('good');
});
