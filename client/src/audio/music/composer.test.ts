import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '#shared/core/random.ts';
import { composePhrase, levelOf, STEPS_PER_PHRASE } from './composer.ts';
import { SCORES } from './scores.ts';

describe.each(Object.entries(SCORES))('the %s score', (_, score) => {
  test('has rhythms that fill a bar', () => {
    for (const part of score.parts) {
      for (const rhythm of [...part.rhythms, ...(part.endings ?? [])]) expect(rhythm).toMatch(/^[Xxo.]{16}$/);
    }
  });

  test("stays in its scale and its instruments' reach, and is never silent for a phrase", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(0, 0.4, 1), (seed, danger) => {
        const phrase = composePhrase(score, createRandom(seed));
        const wrong = phrase.filter(
          ({ part, semitones, step, steps }) =>
            (part.pitch !== 'tonic' && !score.scale.includes((semitones + 48) % 12)) ||
            Math.abs(semitones - part.instrument.semitones) > 19 ||
            steps < 1 ||
            step + steps > STEPS_PER_PHRASE,
        );
        expect(wrong).toEqual([]);
        expect(phrase.some((note) => levelOf(note.part, danger) > 0)).toBe(true);
      }),
      { seed: 1 },
    );
  });

  test('seldom repeats a phrase', () => {
    const random = createRandom(1);
    const phrases = Array.from({ length: 100 }, () =>
      composePhrase(score, random)
        .map((note) => `${note.step}:${note.semitones}`)
        .join(' '),
    );
    expect(new Set(phrases).size).toBeGreaterThan(80);
  });
});

test('more of the band plays at night as danger rises', () => {
  const random = createRandom(1);
  const notes = Array.from({ length: 20 }, () => composePhrase(SCORES.night, random)).flat();
  const [calm, tense, desperate] = [0, 0.5, 1].map(
    (danger) => notes.filter((note) => levelOf(note.part, danger) > 0).length,
  );
  expect(tense).toBeGreaterThan(calm * 1.5);
  expect(desperate).toBeGreaterThan(tense * 1.5);
});
