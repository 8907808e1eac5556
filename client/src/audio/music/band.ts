import {
  chime,
  clang,
  drone,
  knock,
  koto,
  pitchOf,
  reedChord,
  shakuhachi,
  taiko,
  templeBell,
} from '#client/audio/recipes/instruments.ts';
import type { Recipe } from '#client/audio/synth/recipe.ts';

/** One rendered note, which is played faster or slower for the others. */
export interface Instrument extends Recipe {
  /** The note that was rendered, in semitones from the tonic. */
  readonly semitones: number;
  readonly pan: number;
  /** For one that plays a note at a time: how quickly a note gives way to the next. */
  readonly releaseSeconds?: number;
}

type InstrumentId =
  | 'koto'
  | 'bassKoto'
  | 'flute'
  | 'drone'
  | 'reeds'
  | 'bell'
  | 'smallBell'
  | 'greatDrum'
  | 'drum'
  | 'tightDrum'
  | 'clappers'
  | 'handGong';

export const BAND: Readonly<Record<InstrumentId, Instrument>> = {
  koto: { semitones: 7, pan: -0.3, loudnessDb: -25, takes: 3, layers: koto(pitchOf(7), 3) },
  bassKoto: { semitones: -10, pan: 0.25, loudnessDb: -25, takes: 2, layers: koto(pitchOf(-10), 3) },
  flute: {
    semitones: 14,
    pan: 0.2,
    loudnessDb: -26,
    takes: 2,
    releaseSeconds: 0.1,
    layers: shakuhachi(pitchOf(14), 2.2),
  },
  drone: { semitones: -24, pan: 0, loudnessDb: -31, layers: drone(pitchOf(-24), 2, 2.5, 5) },
  reeds: { semitones: 0, pan: -0.15, loudnessDb: -34, layers: reedChord([0, 7, 12].map(pitchOf), 3, 6) },
  bell: { semitones: -12, pan: -0.1, loudnessDb: -26, layers: templeBell(pitchOf(-12), 7) },
  smallBell: { semitones: 24, pan: 0.45, loudnessDb: -36, layers: chime(pitchOf(24), 3) },
  greatDrum: { semitones: 0, pan: 0, loudnessDb: -20, takes: 2, layers: taiko(pitchOf(-29), 1.2) },
  drum: { semitones: 0, pan: -0.25, loudnessDb: -24, takes: 3, layers: taiko(pitchOf(-17), 0.45) },
  tightDrum: { semitones: 0, pan: 0.35, loudnessDb: -31, takes: 3, layers: taiko(pitchOf(0), 0.14) },
  clappers: { semitones: 0, pan: -0.45, loudnessDb: -34, takes: 2, layers: knock(pitchOf(24), 0.08) },
  handGong: { semitones: 0, pan: 0.5, loudnessDb: -37, layers: clang(pitchOf(24), 0.25) },
};
