import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MATERIAL_SOUNDS } from './recipes/materials.ts';
import { MAX_VOICES, VoicePool } from './voice-pool.ts';

const effectOf = (settings = {}) => ({ layers: [], loudnessDb: -20, ...settings });

function setUp() {
  const pool = new VoicePool();
  const clock = { now: 0 };
  const play = (effect, gain = 1, seconds = 1) =>
    pool.request(effect, gain, clock.now, () => ({
      effect,
      gain,
      startedAt: clock.now,
      endsAt: clock.now + seconds,
      stopped: false,
      stop() {
        this.stopped = true;
        this.endsAt = clock.now;
      },
    }));
  const fill = (count, settings) => Array.from({ length: count }, () => play(effectOf(settings)));
  return { pool, clock, play, fill };
}

test('a full pool gives up its least audible voice for a louder sound, and refuses a quieter one', () => {
  const { play, fill } = setUp();
  const near = fill(MAX_VOICES - 1);
  const far = play(effectOf(), 0.2);
  expect(play(effectOf(), 0.1)).toBeUndefined();
  expect(far.stopped).toBe(false);
  expect(play(effectOf(), 0.5)).toBeDefined();
  expect([...near, far].filter((voice) => voice.stopped)).toEqual([far]);
});

test('a voice that is nearly over counts as quiet', () => {
  const { clock, play, fill } = setUp();
  const old = play(effectOf());
  clock.now = 0.9;
  fill(MAX_VOICES - 1);
  play(effectOf(), 0.3);
  expect(old.stopped).toBe(true);
});

test('the faintest alarm gets a voice, and no ordinary sound takes it away', () => {
  const { play, fill } = setUp();
  fill(MAX_VOICES);
  const alarm = play(effectOf({ alarm: true }), 0.01);
  fill(MAX_VOICES * 2, { loudnessDb: 0 });
  expect(alarm.stopped).toBe(false);
});

test('only an alarm gets into a pool that is full of alarms', () => {
  const { play, fill } = setUp();
  fill(MAX_VOICES, { alarm: true });
  expect(play(effectOf({ loudnessDb: 0 }))).toBeUndefined();
  expect(play(effectOf({ alarm: true }), 0.1)).toBeDefined();
});

test('a sound waits out its gap, unless the new one is much nearer', () => {
  const { clock, play } = setUp();
  const hit = effectOf({ gapSeconds: 0.1 });
  expect(play(hit, 0.2)).toBeDefined();
  expect(play(hit, 0.3)).toBeUndefined();
  expect(play(hit, 1)).toBeDefined();
  clock.now = 0.1;
  expect(play(hit, 0.2)).toBeDefined();
});

test('a collapse of 500 pieces starts one voice', () => {
  const { play } = setUp();
  const voices = Array.from({ length: 500 }, (_, i) => play(MATERIAL_SOUNDS.stone.collapse, 0.6 + i / 2000));
  expect(voices.filter(Boolean)).toHaveLength(1);
});

test('a sound out of earshot, or from nowhere, takes no voice', () => {
  const { play } = setUp();
  expect(play(effectOf(), 0)).toBeUndefined();
  expect(play(effectOf(), NaN)).toBeUndefined();
});

test('no run of requests exceeds the cap of the pool or of a sound', () => {
  const effects = Array.from({ length: 16 }, (_, i) => effectOf({ maxVoices: 1 + (i % 5), alarm: i % 6 === 0 }));
  const request = fc.tuple(fc.constantFrom(...effects), fc.integer({ min: 0, max: 100 }), fc.nat(30));
  let most = 0;
  fc.assert(
    fc.property(fc.array(request, { minLength: 200, maxLength: 200 }), (requests) => {
      const { pool, clock, play } = setUp();
      for (const [effect, percent, waitMs] of requests) {
        clock.now += waitMs / 1000;
        play(effect, percent / 100, 3);
        const sounding = pool.sounding(clock.now);
        most = Math.max(most, sounding.length);
        expect(sounding.filter((voice) => voice.effect === effect).length).toBeLessThanOrEqual(effect.maxVoices);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(most).toBe(MAX_VOICES);
});
