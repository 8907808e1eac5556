import { clamp } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { Part, Score } from './scores.ts';

const STEPS_PER_BAR = 16;
const BARS_PER_PHRASE = 4;
export const STEPS_PER_PHRASE: number = STEPS_PER_BAR * BARS_PER_PHRASE;

const ACCENTS: Readonly<Record<string, number>> = { X: 1, x: 0.75, o: 0.45 };
/** Tunes mostly move to a neighbouring note, and fall a little more than they rise. */
const MELODIC_MOVES = [-2, -1, -1, -1, 0, 1, 1, 2];
const MELODY_RANGE_SEMITONES = 15;
/** The tonic and the fifth, on which a phrase can rest. */
const RESTING_SEMITONES = [0, 7];

export interface Note {
  readonly part: Part;
  /** Sixteenths from the start of the phrase. */
  readonly step: number;
  /** Sixteenths until the part's next note, or the end of the phrase. */
  readonly steps: number;
  /** From the tonic. */
  readonly semitones: number;
  readonly accent: number;
}

interface Beat {
  readonly step: number;
  readonly accent: number;
}

function semitonesOf(scale: readonly number[], degree: number): number {
  const octave = Math.floor(degree / scale.length);
  return scale[degree - octave * scale.length] + octave * 12;
}

function beatsOf(rhythm: string): Beat[] {
  return rhythm.split('').flatMap((mark, step) => (mark in ACCENTS ? [{ step, accent: ACCENTS[mark] }] : []));
}

/** A motif, the motif again a step away, a contrast, and an ending that comes to rest. */
function composeTune({ scale }: Score, { register = 0 }: Part, bars: readonly Beat[][], random: Random): number[][] {
  const range = Array.from({ length: MELODY_RANGE_SEMITONES }, (_, i) => register + i).filter((semitones) =>
    scale.includes(semitones % 12),
  );
  const within = (place: number): number => clamp(place, 0, range.length - 1);
  const restingPlaces = [...range.keys()].filter((place) => RESTING_SEMITONES.includes(range[place] % 12));
  const wander = (from: number, length: number): number[] => {
    const places = [from];
    while (places.length < length) {
      const last = places[places.length - 1];
      const move = random.pick(MELODIC_MOVES);
      places.push(within(last + move) === last + move ? last + move : within(last - move));
    }
    return places;
  };
  const motif = wander(random.pick(restingPlaces), bars[0].length);
  const shift = random.pick([-1, 0, 1]);
  const answer = motif.map((place) => within(place + shift));
  const contrast = wander(within(motif[0] + 2), bars[2].length);
  const ending = wander(random.pick(restingPlaces), bars[3].length).toReversed();
  return [motif, answer, contrast, ending].map((places) => places.map((place) => range[place]));
}

/** The pitch of each beat of each bar. */
function choosePitches(
  score: Score,
  part: Part,
  bars: readonly Beat[][],
  roots: readonly number[],
  random: Random,
): number[][] {
  if (part.pitch === 'melody') return composeTune(score, part, bars, random);
  if (part.pitch === 'tonic') return bars.map((beats) => beats.map(() => part.instrument.semitones));
  const figure = random.pick(part.pitch);
  return bars.map((beats, bar) =>
    beats.map((_, i) => (part.register ?? 0) + semitonesOf(score.scale, roots[bar] + figure[i % figure.length])),
  );
}

function composePart(score: Score, part: Part, roots: readonly number[], random: Random): Note[] {
  const opening = random.pick(part.rhythms);
  const bars = [opening, opening, random.pick(part.rhythms), random.pick(part.endings ?? part.rhythms)].map(beatsOf);
  const pitches = choosePitches(score, part, bars, roots, random);
  const played = bars.flatMap((beats, bar) =>
    part.bars && !part.bars.includes(bar)
      ? []
      : beats.map(({ step, accent }, i) => ({ step: bar * STEPS_PER_BAR + step, accent, semitones: pitches[bar][i] })),
  );
  return played.map((note, i) => ({ ...note, part, steps: (played.at(i + 1)?.step ?? STEPS_PER_PHRASE) - note.step }));
}

/** Four new bars for every part that joins in, whatever the danger: that is applied as each note is played. */
export function composePhrase(score: Score, random: Random): Note[] {
  const roots = random.pick(score.progressions);
  const joining = score.parts.filter((part) => random.next() < part.presence);
  // Everyone resting at once would sound like a fault, so the score's first part fills in.
  const isCovered = joining.some((part) => !part.danger && !part.bars);
  const parts = isCovered ? joining : new Set([...joining, score.parts[0]]);
  return [...parts].flatMap((part) => composePart(score, part, roots, random));
}

/** How loudly a part plays at a level of danger, 0 to 1. */
export function levelOf({ danger: span, gain = 1 }: Part, danger: number): number {
  return span ? gain * clamp((danger - span[0]) / (span[1] - span[0]), 0, 1) : gain;
}
