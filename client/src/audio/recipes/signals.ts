import { cue, type Effect, type Layer } from '#client/audio/synth/recipe.ts';
import {
  chime,
  clang,
  conch,
  drone,
  koto,
  pitchOf,
  reedChord,
  rumble,
  shakuhachi,
  taiko,
  templeBell,
  thump,
  whoosh,
} from './instruments.ts';

const SIGNAL = { alarm: true, maxVoices: 1, gapSeconds: 1, reverb: 0.5 } as const;

function kotoRun(notes: readonly number[], stepSeconds: number): Layer[] {
  return notes.flatMap((note, i) => cue(i * stepSeconds, 1, koto(pitchOf(note), 2.2)));
}

function drumBeats(hz: number, moments: readonly number[]): Layer[] {
  return moments.flatMap((at, i) => cue(at, 0.6 + (0.4 * (i + 1)) / moments.length, taiko(hz, 0.9)));
}

export type SignalSound =
  | 'waveWarning'
  | 'waveCleared'
  | 'checkpoint'
  | 'fall'
  | 'nightfall'
  | 'dawn'
  | 'victory'
  | 'defeat'
  | 'nexusAlarm'
  | 'nexusShatter';

/** The turning points of a game, which everyone hears wherever they are. */
export const SIGNAL_SOUNDS: Readonly<Record<SignalSound, Effect>> = {
  waveWarning: {
    ...SIGNAL,
    loudnessDb: -17,
    duckSeconds: 2,
    layers: [...conch(pitchOf(-7), 0.35), ...cue(0.6, 1, conch(pitchOf(0), 1)), ...drumBeats(66, [0, 0.6, 1.7, 1.9])],
  },
  waveCleared: {
    ...SIGNAL,
    loudnessDb: -20,
    duckSeconds: 1.2,
    layers: [
      ...cue(0, 0.6, taiko(82, 0.8)),
      ...kotoRun([0, 5, 7, 12], 0.11),
      ...cue(0.44, 0.35, chime(pitchOf(24), 2)),
    ],
  },
  checkpoint: {
    ...SIGNAL,
    loudnessDb: -21,
    layers: [...cue(0, 0.45, templeBell(pitchOf(0), 2.5)), ...kotoRun([7, 12, 19], 0.09)],
  },
  fall: {
    ...SIGNAL,
    loudnessDb: -23,
    layers: [whoosh([1500, 240], 0.08, 1), ...cue(0.16, 0.6, taiko(62, 0.8)), ...cue(0.3, 0.5, koto(pitchOf(-5), 1))],
  },
  nightfall: {
    ...SIGNAL,
    loudnessDb: -15,
    duckSeconds: 3,
    layers: [
      ...templeBell(pitchOf(-12), 8),
      ...cue(0, 0.8, taiko(52, 1.8)),
      ...cue(0.3, 0.3, drone(pitchOf(-24), 1.5, 0.6, 3)),
      ...cue(1.3, 0.3, shakuhachi(pitchOf(13), 0.5)),
      ...cue(2.1, 0.3, shakuhachi(pitchOf(12), 1.2)),
    ],
  },
  dawn: {
    ...SIGNAL,
    loudnessDb: -19,
    duckSeconds: 3.5,
    layers: [
      ...cue(0, 0.5, reedChord([0, 7, 12, 14].map(pitchOf), 1.6, 4)),
      ...kotoRun([-5, 0, 2, 5, 7, 9, 12], 0.12),
      ...cue(0.9, 0.45, shakuhachi(pitchOf(14), 0.35)),
      ...cue(1.5, 0.5, shakuhachi(pitchOf(19), 1.5)),
      ...cue(0.84, 0.3, chime(pitchOf(24), 3)),
    ],
  },
  victory: {
    ...SIGNAL,
    loudnessDb: -15,
    duckSeconds: 5,
    layers: [
      ...drumBeats(74, [0, 0.36, 0.64, 0.84, 1, 1.2]),
      ...cue(0.5, 0.8, kotoRun([0, 2, 5, 7, 9, 12, 14, 19], 0.1)),
      ...cue(1.2, 0.5, templeBell(pitchOf(0), 5)),
      ...cue(1.2, 0.8, reedChord([-12, -5, 0, 7, 14].map(pitchOf), 1, 5)),
      ...cue(1.5, 0.6, shakuhachi(pitchOf(19), 0.3)),
      ...cue(2, 0.6, shakuhachi(pitchOf(21), 0.3)),
      ...cue(2.5, 0.7, shakuhachi(pitchOf(24), 1.8)),
    ],
  },
  defeat: {
    ...SIGNAL,
    loudnessDb: -16,
    duckSeconds: 5,
    layers: [
      ...templeBell(pitchOf(-19), 7),
      ...taiko(48, 2),
      ...cue(0.2, 0.35, drone(pitchOf(-24), 1.5, 1.5, 3.5)),
      ...cue(0.8, 1.1, kotoRun([8, 7, 5, 1, 0], 0.5)),
      ...cue(3.5, 1.2, koto(pitchOf(-12), 3.5)),
    ],
  },
  /** A watchtower's fire bell. It rests between peals, since the Nexus may be under attack for minutes. */
  nexusAlarm: {
    ...SIGNAL,
    loudnessDb: -17,
    gapSeconds: 2.5,
    rangeMetres: 150,
    reverb: 0.35,
    layers: [
      thump(70, 0.4, 1.5),
      ...[0, 0.19, 0.38].flatMap((at) => cue(at, 0.7, clang(pitchOf(13), 1.1))),
      ...cue(0, 0.6, chime(pitchOf(19), 1.4)),
    ],
  },
  nexusShatter: {
    ...SIGNAL,
    loudnessDb: -14.5,
    duckSeconds: 3,
    rangeMetres: 200,
    layers: [
      thump(42, 2, 1.2),
      rumble(150, 3.5, 1.1),
      { wave: 'noise', hz: [6000, 1200], q: 0.7, gain: 1, decay: 1.1 },
      { wave: 'grains', hz: 5200, q: 4, grainsPerSecond: 70, gain: 0.6, decay: 3.2 },
      { wave: 'sine', hz: 3000, gain: 0.35, decay: 0.7, scatter: { count: 36, seconds: 2.2, octaves: 2, fade: 0.9 } },
      // Its light going out.
      { wave: 'triangle', hz: [pitchOf(19), pitchOf(-17)], gain: 0.4, decay: 3.5, waver: { hz: 12, depth: 50 } },
    ],
  },
};
