import { cue, type Effect, type Layer } from '#client/audio/synth/recipe.ts';
import { chime, clang, pitchOf, rumble, taiko, templeBell, thump, tick, whoosh } from './instruments.ts';
import { cry } from './monsters.ts';

export type BossSound =
  | 'bossWake'
  | 'bossStep'
  | 'bossHeave'
  | 'bossGrowl'
  | 'bossRoar'
  | 'bossDeath'
  | 'bossSlam'
  | 'bossRattle'
  | 'bossDrums'
  | 'bossThunder'
  | 'bossGaze'
  | 'bossScorch'
  | 'bossSealHit'
  | 'bossSealBreak';

const THROAT = { hz: 58, size: 2.1, rattleHz: 17 } as const;
/** All of it is heard across the arena, and rings there. */
const VAST = { rangeMetres: 120, reverb: 0.4 } as const;
/** The drums quicken towards the thunder. */
const DRUM_BEATS = [0, 0.5, 0.9, 1.2, 1.45, 1.65, 1.8, 1.93, 2.04];

function rubble(decay: number, gain: number): Layer {
  return { wave: 'grains', hz: [1300, 400], grainsPerSecond: 110, gain, attack: 0.03, decay };
}

function plates(beats: readonly number[], gain: number): Layer[] {
  return beats.flatMap((at, beat) => cue(at, gain, clang(170 + (beat % 3) * 45, 0.3)));
}

export const BOSS_SOUNDS: Readonly<Record<BossSound, Effect>> = {
  bossWake: {
    ...VAST,
    layers: [...templeBell(pitchOf(-19), 3), ...cue(0.8, 1, [rumble(70, 2.2, 1.4), rubble(2, 0.6)])],
    loudnessDb: -18,
    alarm: true,
  },
  bossStep: {
    ...VAST,
    layers: [thump(44, 0.6, 1.6), rumble(80, 0.8, 0.7), ...plates([0.05], 0.1)],
    loudnessDb: -21,
    varyCents: 150,
  },
  bossHeave: {
    ...VAST,
    layers: [
      ...cry(THROAT, [0.9, 1.1, 1.45], ['u', 'o', 'a'], { attack: 0.5, hold: 0.4, decay: 0.5 }),
      ...cue(1, 0.6, [whoosh([200, 700], 0.45, 1)]),
    ],
    loudnessDb: -19,
    varyCents: 120,
    alarm: true,
  },
  bossGrowl: {
    ...VAST,
    layers: cry(THROAT, [1, 0.8, 0.95], ['o', 'u'], { attack: 0.15, hold: 0.6, decay: 0.6 }),
    loudnessDb: -20,
    alarm: true,
  },
  bossRoar: {
    ...VAST,
    layers: [
      ...cry(THROAT, [1.2, 1.9, 1.7, 1], ['o', 'a', 'a', 'u'], { attack: 0.1, hold: 1.3, decay: 1.1 }),
      rumble(70, 2.2, 0.6),
    ],
    loudnessDb: -16,
    alarm: true,
    duckSeconds: 2,
  },
  bossDeath: {
    ...VAST,
    layers: [
      ...cry(THROAT, [1.7, 1.3, 0.6], ['e', 'a', 'u'], { attack: 0.1, hold: 0.6, decay: 1 }),
      ...cue(3.5, 1.2, [thump(38, 1.3, 1.6), rubble(1.6, 0.9), ...templeBell(pitchOf(-24), 2)]),
    ],
    loudnessDb: -16,
    alarm: true,
    duckSeconds: 5,
  },
  bossSlam: {
    ...VAST,
    layers: [
      thump(40, 1, 1.8),
      tick(1600, 1.4),
      { wave: 'noise', hz: [900, 120], q: 0.6, gain: 1.6, decay: 0.7, drive: 4, lowpass: 3500 },
      rubble(1.3, 0.8),
    ],
    loudnessDb: -15,
    varyCents: 150,
  },
  bossRattle: { ...VAST, layers: [...plates([0, 0.14, 0.27, 0.54, 0.8], 1), rumble(90, 1, 1)], loudnessDb: -20 },
  bossDrums: {
    ...VAST,
    layers: DRUM_BEATS.flatMap((at, beat) => cue(at, 0.6 + beat * 0.05, taiko(70 + beat * 6, 0.4))),
    loudnessDb: -17,
    alarm: true,
    duckSeconds: 2.5,
  },
  bossThunder: {
    ...VAST,
    layers: [
      { wave: 'noise', hz: [3500, 300], q: 0.5, gain: 1.6, decay: 0.6, drive: 6, flutter: { hz: 40, depth: 0.7 } },
      thump(50, 0.7, 1.2),
      rumble(110, 2, 1.2),
    ],
    loudnessDb: -15,
  },
  bossGaze: {
    layers: [thump(75, 0.2, 1), ...cue(0, 0.25, chime(pitchOf(13), 0.4))],
    loudnessDb: -24,
    alarm: true,
  },
  bossScorch: {
    ...VAST,
    layers: [
      { wave: 'sawtooth', hz: [1500, 110], gain: 0.8, decay: 0.5, drive: 5, lowpass: 5000 },
      { wave: 'grains', hz: [3000, 1200], grainsPerSecond: 260, gain: 0.8, decay: 0.8 },
      thump(70, 0.3, 1),
    ],
    loudnessDb: -18,
  },
  bossSealHit: {
    layers: [...chime(pitchOf(19), 0.35), thump(140, 0.1, 0.7), tick(3500, 0.8)],
    loudnessDb: -24,
    varyCents: 140,
    gapSeconds: 0.1,
    rangeMetres: 50,
  },
  bossSealBreak: {
    ...VAST,
    layers: [
      ...templeBell(pitchOf(-5), 1.8),
      thump(55, 0.7, 1.4),
      { wave: 'grains', hz: [5000, 2000], grainsPerSecond: 150, gain: 1, decay: 1.1 },
    ],
    loudnessDb: -16,
    duckSeconds: 1,
  },
};
