import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { vec3 } from '#shared/core/math.ts';
import { fitCard } from './sign-place.ts';
import { SignReader } from './sign-reader.ts';
import { glyphsOf, spell } from './sign-text.ts';

const TEXT = 'Press {jump} as you run at a log or a fence to hurdle it without losing speed.';
const LENGTH = glyphsOf(TEXT).length;
const signAt = (x, fields = {}) => ({ id: `at-${x}`, at: vec3(x), yaw: 0, radius: 4, text: TEXT, ...fields });
const FAR = 500;

function stand(reader, x, seconds) {
  for (let frame = 0; frame < seconds * 10; frame++) reader.update(vec3(x), 0.1);
  return reader.showings.value.map(({ sign, typed, presence }) => ({
    id: sign.id,
    typed: typed.value,
    presence: presence.value,
  }));
}

beforeEach(() => {
  const kept = new Map();
  vi.stubGlobal('window', { localStorage: { getItem: (key) => kept.get(key), setItem: kept.set.bind(kept) } });
});
afterEach(() => void vi.unstubAllGlobals());

it('turns the name of an action into one key cap, and leaves other braces alone', () => {
  expect(glyphsOf('a{jump}{x}')).toEqual(['a', { action: 'jump' }, '{', 'x', '}']);
  expect(spell(glyphsOf('Hold {wire}, then {jump}.'), (action) => action[0])).toBe('Hold w, then j.');
});

describe('a sign', () => {
  it('types as the player comes near, stays while they do, and fades when they leave', () => {
    const reader = new SignReader([signAt(0)]);
    expect(stand(reader, 4.1, 1)).toEqual([]);
    const [{ typed }] = stand(reader, 3.9, 0.5);
    expect(typed).toBeGreaterThan(0);
    expect(typed).toBeLessThan(LENGTH);
    expect(stand(reader, 0, 20)).toMatchObject([{ typed: LENGTH, presence: 1 }]);
    expect(stand(reader, FAR, 0.4)).toMatchObject([{ presence: expect.closeTo(0.5, 1) }]);
    expect(stand(reader, 0, 1)).toMatchObject([{ typed: LENGTH, presence: 1 }]);
    expect(stand(reader, FAR, 1)).toEqual([]);
  });

  it('stays long enough to be read by someone who runs past', () => {
    const reader = new SignReader([signAt(0)]);
    stand(reader, 0, 0.3);
    expect(stand(reader, FAR, 2.5)).toMatchObject([{ typed: LENGTH, presence: 1 }]);
    expect(stand(reader, FAR, 2)).toEqual([]);
  });

  it('shows only so many times, across visits to the page', () => {
    const signs = [signAt(0, { showings: 2 }), signAt(1)];
    const visits = [1, 2, 3].map(() => stand(new SignReader(signs), 0, 3).map(({ id }) => id));
    expect(visits).toEqual([['at-0', 'at-1'], ['at-0', 'at-1'], ['at-1']]);
  });

  it('makes way for the second sign after it, which does not use up its showing', () => {
    const signs = [0, 10, 20].map((x) => signAt(x, { showings: 1 }));
    const reader = new SignReader(signs);
    for (const x of [0, 10]) stand(reader, x, 0.1);
    expect(stand(reader, 20, 0.1).map(({ id }) => id)).toEqual(['at-10', 'at-20']);
    stand(reader, 20, 2);
    expect(stand(new SignReader(signs), 0, 1)).toHaveLength(1);
    expect(stand(new SignReader(signs), 10, 1)).toEqual([]);
  });
});

it('never lays a card over the crosshair, or off the side of the screen', () => {
  const between = (min, max) => fc.integer({ min, max });
  const wanted = fc.record({ x: between(-500, 3000), y: between(-500, 2000) });
  const card = fc.record({ width: between(200, 400), height: between(30, 320) });
  const screen = fc.record({ width: between(640, 2600), height: between(400, 1100) });
  const property = fc.property(wanted, card, screen, (at, size, { width, height }) => {
    const { x, y } = fitCard(at, size, { width, height });
    expect(Math.max(Math.abs(x - width / 2) - size.width / 2, height / 2 - y)).toBeGreaterThan(40);
    expect(Math.abs(x - width / 2)).toBeLessThanOrEqual((width - size.width) / 2);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
