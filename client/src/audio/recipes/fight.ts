import { cue, type Effect } from '#client/audio/synth/recipe.ts';
import { chime, clang, knock, koto, pitchOf, rumble, taiko, thump, tick, whoosh } from './instruments.ts';

const FREQUENT = { takes: 3, varyCents: 90, reverb: 0.1, rangeMetres: 35 } as const;
const RARE = { varyCents: 50, reverb: 0.25, rangeMetres: 35 } as const;

export type FightSound =
  | 'drawBlade'
  | 'sheathe'
  | 'swing'
  | 'heavySwing'
  | 'cut'
  | 'heavyCut'
  | 'guard'
  | 'block'
  | 'parry'
  | 'dodge'
  | 'fuse'
  | 'lob'
  | 'bounce'
  | 'blast'
  | 'scatter'
  | 'arrowHit'
  | 'potBreak'
  | 'pickUp'
  | 'weaponFound'
  | 'drink';

export const FIGHT_SOUNDS: Readonly<Record<FightSound, Effect>> = {
  drawBlade: {
    ...RARE,
    loudnessDb: -26,
    layers: [
      tick(2200, 0.7),
      { wave: 'noise', hz: [2400, 6200], q: 9, gain: 1, attack: 0.12, decay: 0.2 },
      ...cue(0.14, 0.22, chime(pitchOf(43), 0.8)),
    ],
  },
  sheathe: {
    ...RARE,
    loudnessDb: -28,
    layers: [
      { wave: 'noise', hz: [5200, 1900], q: 7, gain: 0.7, attack: 0.08, decay: 0.15 },
      ...cue(0.13, 0.7, knock(950, 0.06)),
    ],
  },
  swing: {
    ...FREQUENT,
    loudnessDb: -25,
    layers: [
      whoosh([700, 3800, 900], 0.09, 1),
      { wave: 'noise', hz: [2600, 4400, 2200], q: 18, gain: 0.22, attack: 0.09, decay: 0.2 },
    ],
  },
  heavySwing: {
    ...FREQUENT,
    loudnessDb: -23,
    layers: [
      whoosh([300, 2600, 450], 0.17, 1),
      { wave: 'noise', hz: [140, 320], gain: 0.6, attack: 0.17, decay: 0.25, lowpass: 900 },
      { wave: 'noise', hz: [1700, 3600, 1500], q: 18, gain: 0.2, attack: 0.17, decay: 0.3 },
    ],
  },
  cut: {
    ...FREQUENT,
    loudnessDb: -21,
    gapSeconds: 0.05,
    layers: [
      tick(4200, 1.2),
      thump(125, 0.16, 0.9),
      { wave: 'noise', hz: [5200, 1100], q: 2, gain: 1, decay: 0.2, drive: 2.5 },
      ...cue(0, 0.1, clang(2300, 0.25)),
    ],
  },
  heavyCut: {
    ...FREQUENT,
    loudnessDb: -18,
    gapSeconds: 0.05,
    reverb: 0.22,
    layers: [
      ...taiko(72, 0.45),
      { wave: 'noise', hz: [4600, 600], q: 1.6, gain: 1.3, decay: 0.32, drive: 3 },
      { wave: 'grains', hz: [1800, 500], grainsPerSecond: 320, gain: 0.8, at: 0.02, decay: 0.3 },
    ],
  },
  guard: {
    ...FREQUENT,
    loudnessDb: -29,
    layers: [whoosh([500, 1700], 0.035, 0.8), ...cue(0.04, 0.25, clang(1500, 0.18))],
  },
  block: {
    ...FREQUENT,
    loudnessDb: -21,
    gapSeconds: 0.08,
    layers: [...cue(0, 0.6, clang(620, 0.22)), thump(110, 0.18, 1.2)],
  },
  // The brightest sound of a fight, and the only one that rings on, so that it is never taken for a block.
  parry: {
    loudnessDb: -16,
    takes: 2,
    varyCents: 25,
    gapSeconds: 0.1,
    reverb: 0.45,
    rangeMetres: 60,
    layers: [...clang(pitchOf(24), 0.7), ...cue(0.01, 0.8, chime(pitchOf(36), 1.6)), ...cue(0, 0.8, taiko(90, 0.35))],
  },
  dodge: {
    ...FREQUENT,
    loudnessDb: -27,
    layers: [
      { ...whoosh([350, 1700, 500], 0.08, 1), flutter: { hz: 34, depth: 0.6 } },
      { wave: 'grains', hz: 1500, grainsPerSecond: 420, gain: 0.5, at: 0.22, decay: 0.2 },
    ],
  },
  fuse: {
    ...RARE,
    loudnessDb: -32,
    layers: [
      tick(2600, 1),
      { wave: 'grains', hz: 5200, grainsPerSecond: 700, gain: 0.8, attack: 0.03, hold: 0.25, decay: 0.5 },
    ],
  },
  lob: { ...RARE, loudnessDb: -27, layers: [whoosh([320, 1300, 500], 0.07, 1)] },
  bounce: {
    ...FREQUENT,
    loudnessDb: -27,
    gapSeconds: 0.06,
    layers: [...knock(260, 0.1), ...cue(0, 0.2, clang(800, 0.12))],
  },
  blast: {
    loudnessDb: -14,
    takes: 2,
    varyCents: 120,
    gapSeconds: 0.06,
    maxVoices: 3,
    reverb: 0.4,
    rangeMetres: 130,
    layers: [
      tick(1800, 1.2),
      thump(48, 0.9, 1.3),
      { wave: 'noise', hz: [1500, 180], q: 0.6, gain: 1.2, decay: 0.7, drive: 4, lowpass: [6000, 700] },
      rumble(130, 1.6, 0.8),
      { wave: 'grains', hz: 1700, grainsPerSecond: 60, gain: 0.22, at: 0.3, attack: 0.1, decay: 1.1 },
    ],
  },
  scatter: {
    ...RARE,
    loudnessDb: -25,
    layers: [
      thump(150, 0.08, 0.6),
      { wave: 'sine', hz: 3600, gain: 0.5, decay: 0.12, scatter: { count: 22, seconds: 0.45, octaves: 1, fade: 0.8 } },
    ],
  },
  arrowHit: {
    ...FREQUENT,
    loudnessDb: -28,
    gapSeconds: 0.06,
    maxVoices: 2,
    layers: [...knock(340, 0.08), { wave: 'triangle', hz: 105, gain: 0.4, decay: 0.3, flutter: { hz: 38, depth: 1 } }],
  },
  potBreak: {
    ...FREQUENT,
    loudnessDb: -23,
    layers: [
      ...knock(720, 0.1),
      {
        wave: 'triangle',
        hz: 2500,
        gain: 0.6,
        decay: 0.07,
        scatter: { count: 16, seconds: 0.55, octaves: 1.2, fade: 0.85 },
      },
    ],
  },
  pickUp: {
    ...RARE,
    loudnessDb: -26,
    gapSeconds: 0.06,
    layers: [
      whoosh([600, 1800], 0.03, 0.5),
      ...cue(0.02, 0.7, koto(pitchOf(12), 0.3)),
      ...cue(0.09, 0.7, koto(pitchOf(19), 0.5)),
    ],
  },
  weaponFound: {
    loudnessDb: -18,
    reverb: 0.5,
    duckSeconds: 1.5,
    layers: [
      { wave: 'noise', hz: [2000, 6200], q: 9, gain: 0.6, attack: 0.25, decay: 0.3 },
      ...cue(0.28, 1, taiko(62, 1.1)),
      ...[0, 7, 12, 19].flatMap((note, i) => cue(0.28 + i * 0.07, 0.6, koto(pitchOf(note), 1.8))),
      ...cue(0.3, 0.3, chime(pitchOf(36), 2)),
    ],
  },
  drink: {
    ...RARE,
    loudnessDb: -25,
    layers: [
      ...knock(820, 0.04),
      ...[0.14, 0.3, 0.46].flatMap((at) =>
        cue(at, 1, [{ wave: 'sine', hz: [190, 430], gain: 1, attack: 0.02, decay: 0.12 }]),
      ),
      ...cue(0.55, 0.25, chime(pitchOf(19), 0.9)),
    ],
  },
};
