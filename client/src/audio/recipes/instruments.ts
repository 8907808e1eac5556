import type { Layer, Sweep } from '#client/audio/synth/recipe.ts';

/** A way that a body rings: its frequency, level and decay, each relative to the body's own. */
type Mode = readonly [ratio: number, gain: number, decay: number];

/** Pairs that are slightly out of tune make the slow throb of cast bronze. */
const TEMPLE_BELL: readonly Mode[] = [
  [0.5, 0.5, 1],
  [1, 1, 1],
  [1.012, 0.6, 0.9],
  [2.01, 0.55, 0.65],
  [2.74, 0.5, 0.5],
  [2.765, 0.3, 0.5],
  [4.08, 0.3, 0.32],
  [5.43, 0.24, 0.22],
  [7.31, 0.14, 0.13],
  [9.9, 0.09, 0.07],
];
const SMALL_BELL: readonly Mode[] = [
  [1, 1, 1],
  [1.004, 0.4, 0.9],
  [2.72, 0.3, 0.45],
  [5.1, 0.08, 0.2],
];
const PLATE: readonly Mode[] = [
  [1, 1, 1],
  [1.47, 0.8, 0.8],
  [2.09, 0.75, 0.7],
  [2.56, 0.6, 0.55],
  [3.91, 0.45, 0.4],
  [5.77, 0.3, 0.25],
];
const BLOCK: readonly Mode[] = [
  [1, 1, 1],
  [1.63, 0.6, 0.7],
  [2.57, 0.5, 0.5],
  [4.3, 0.25, 0.3],
];
const DRUMHEAD: readonly Mode[] = [
  [1.59, 0.5, 0.55],
  [2.14, 0.4, 0.4],
  [2.65, 0.3, 0.3],
  [3.5, 0.2, 0.2],
];

/** The pitch this many semitones from the D above middle C. All of the game is in D, so its sounds agree. */
export function pitchOf(semitones: number): number {
  return 293.66 * 2 ** (semitones / 12);
}

function ring(modes: readonly Mode[], hz: number, seconds: number): Layer[] {
  return modes.map(([ratio, gain, decay]) => ({ wave: 'sine', hz: hz * ratio, gain, decay: seconds * decay }));
}

/** The instant of contact. */
export function tick(hz: number, gain: number): Layer {
  return { wave: 'noise', hz, q: 0.8, gain, attack: 0.0005, decay: 0.03 };
}

/** The weight behind a blow. */
export function thump(hz: number, decay: number, gain: number): Layer {
  return { wave: 'sine', hz: [hz * 2, hz], glide: Math.min(0.06, decay / 4), gain, decay, drive: 1.5 };
}

/** Air, swelling for `attack` seconds. */
export function whoosh(hz: Sweep, attack: number, gain: number): Layer {
  return { wave: 'noise', hz, q: 2, gain, attack, decay: attack * 2.5, lowpass: 7000 };
}

export function rumble(hz: number, decay: number, gain: number): Layer {
  const flutter = { hz: 9, depth: 0.7 };
  return { wave: 'noise', hz: [hz, hz / 2], gain, attack: 0.02, decay, lowpass: [hz * 6, hz * 2], flutter };
}

export function knock(hz: number, seconds: number): Layer[] {
  return [...ring(BLOCK, hz, seconds), tick(Math.min(hz * 6, 4000), 0.9)];
}

export function clang(hz: number, seconds: number): Layer[] {
  return [...ring(PLATE, hz, seconds), tick(4000, 1.2)];
}

export function chime(hz: number, seconds: number): Layer[] {
  return ring(SMALL_BELL, hz, seconds);
}

export function templeBell(hz: number, seconds: number): Layer[] {
  return [...ring(TEMPLE_BELL, hz, seconds), { wave: 'noise', hz: hz * 3, gain: 0.9, decay: 0.15, lowpass: 2500 }];
}

export function taiko(hz: number, seconds: number): Layer[] {
  return [
    { wave: 'sine', hz: [hz * 1.7, hz * 1.1, hz], glide: 0.09, gain: 1, decay: seconds, drive: 1.6 },
    ...ring(DRUMHEAD, hz, seconds),
    { wave: 'noise', hz: hz * 4, q: 0.8, gain: 0.7, decay: seconds * 0.25, lowpass: [4000, 900] },
    tick(1900, 0.35),
  ];
}

export function koto(hz: number, seconds = 2.6): Layer[] {
  return [
    // A string is stretched by the pluck, so it starts a little sharp.
    { wave: 'string', hz: [hz * 1.008, hz], glide: 0.1, gain: 1, decay: seconds, lowpass: [6000, 1500] },
    { wave: 'sine', hz, gain: 0.2, decay: seconds },
    { wave: 'noise', hz: 230, q: 3, gain: 0.2, decay: 0.12 },
    tick(2800, 0.25),
  ];
}

/** It slides up into the note on a burst of breath, and its vibrato comes late. */
export function shakuhachi(hz: number, hold: number): Layer[] {
  const note = { glide: 0.2, attack: 0.16, hold, decay: 1, vibrato: { hz: 4.8, depth: 26 } };
  const flutter = { hz: 2, depth: 0.3 };
  return [
    { ...note, wave: 'triangle', hz: [hz * 0.93, hz], gain: 1, flutter },
    { ...note, wave: 'sine', hz: [hz * 1.86, hz * 2], gain: 0.16, attack: 0.3, flutter },
    { ...note, wave: 'noise', hz: [hz * 0.93, hz], q: 22, gain: 0.16 },
    { ...note, wave: 'noise', hz: hz * 4, q: 1.6, gain: 0.04, lowpass: 5000, flutter },
    { wave: 'noise', hz: [hz * 2, hz * 3], q: 2, gain: 0.25, attack: 0.05, decay: 0.45, lowpass: 5000 },
  ];
}

/** The shō, a mouth organ whose chords swell and fade. */
export function reedChord(pitches: readonly number[], attack: number, decay: number): Layer[] {
  const waver = { hz: 0.8, depth: 5 };
  return pitches.map((hz) => ({ wave: 'sawtooth', hz, gain: 0.3, attack, decay, lowpass: [700, 2200, 800], waver }));
}

/** Low bowed strings, a little apart. */
export function drone(hz: number, attack: number, hold: number, decay: number): Layer[] {
  const bow = { wave: 'sawtooth', attack, hold, decay, lowpass: [hz * 2, hz * 7, hz * 3] } as const;
  const waver = { hz: 1.5, depth: 6 };
  return [
    { ...bow, hz: hz * 0.997, gain: 1, waver },
    { ...bow, hz: hz * 1.004, gain: 0.6, waver },
    { ...bow, hz: hz * 2, gain: 0.45, waver },
  ];
}

/** The horagai, a war trumpet made of a conch. */
export function conch(hz: number, hold: number): Layer[] {
  const blast = { attack: 0.18, hold, decay: 0.7, glide: 0.25, waver: { hz: 7, depth: 14 } };
  return [
    { ...blast, wave: 'sawtooth', hz: [hz * 0.84, hz], gain: 1, formants: [480, 950], lowpass: [900, 2400, 1200] },
    { ...blast, wave: 'triangle', hz: [hz * 0.84, hz], gain: 0.5 },
    { ...blast, wave: 'noise', hz: 900, q: 3, gain: 0.07, lowpass: 2500 },
  ];
}
