import { cue, type Effect } from '#client/audio/synth/recipe.ts';
import { chime, clang, drone, knock, koto, pitchOf, taiko, thump, tick, whoosh } from './instruments.ts';

/** These are heard thousands of times in a game, so they are short, soft and never twice the same. */
const FREQUENT = { takes: 4, varyCents: 90, reverb: 0.08 } as const;

export type HeroSound =
  | 'throw'
  | 'shurikenHitMonster'
  | 'shurikenHitWorld'
  | 'kill'
  | 'jump'
  | 'land'
  | 'slip'
  | 'hurt'
  | 'down'
  | 'revive';

export const HERO_SOUNDS: Readonly<Record<HeroSound, Effect>> = {
  throw: {
    ...FREQUENT,
    loudnessDb: -28,
    rangeMetres: 30,
    layers: [
      whoosh([900, 3200, 1300], 0.045, 1),
      // The blade, spinning away.
      { wave: 'noise', hz: [4200, 2600], q: 14, gain: 0.4, at: 0.03, decay: 0.35, flutter: { hz: 45, depth: 0.9 } },
      { wave: 'noise', hz: 350, gain: 0.4, attack: 0.02, decay: 0.1, lowpass: 1200 },
    ],
  },
  shurikenHitMonster: {
    ...FREQUENT,
    loudnessDb: -24,
    rangeMetres: 90,
    gapSeconds: 0.05,
    layers: [
      tick(3200, 1.1),
      thump(140, 0.14, 0.8),
      { wave: 'grains', hz: [1700, 600], q: 1.5, grainsPerSecond: 400, gain: 1.1, decay: 0.18 },
    ],
  },
  shurikenHitWorld: {
    ...FREQUENT,
    loudnessDb: -29,
    rangeMetres: 50,
    layers: [...cue(0, 0.3, clang(1750, 0.22)), ...cue(0, 0.7, knock(420, 0.08))],
  },
  kill: {
    ...FREQUENT,
    varyCents: 50,
    loudnessDb: -22,
    rangeMetres: 120,
    gapSeconds: 0.07,
    reverb: 0.2,
    layers: [
      thump(95, 0.3, 1),
      { wave: 'noise', hz: [4500, 900], q: 2.5, gain: 0.8, decay: 0.22 },
      { wave: 'grains', hz: 2600, grainsPerSecond: 120, gain: 0.22, at: 0.04, attack: 0.05, decay: 0.5 },
      ...cue(0.02, 0.16, chime(pitchOf(24), 0.45)),
    ],
  },
  jump: {
    ...FREQUENT,
    loudnessDb: -31,
    rangeMetres: 25,
    layers: [
      { ...whoosh([450, 1500], 0.07, 1), flutter: { hz: 30, depth: 0.5 } },
      { wave: 'grains', hz: 1400, grainsPerSecond: 500, gain: 0.6, decay: 0.08 },
      thump(110, 0.07, 0.5),
    ],
  },
  land: {
    ...FREQUENT,
    loudnessDb: -27,
    rangeMetres: 30,
    layers: [
      thump(80, 0.2, 1),
      { wave: 'noise', hz: 420, gain: 0.9, decay: 0.14, lowpass: 2200 },
      { wave: 'grains', hz: 1900, grainsPerSecond: 250, gain: 0.3, at: 0.025, decay: 0.22 },
    ],
  },
  slip: {
    loudnessDb: -26,
    varyCents: 60,
    reverb: 0.4,
    layers: [
      whoosh([300, 2400, 500], 0.14, 1),
      { wave: 'sine', hz: [pitchOf(0), pitchOf(12)], gain: 0.3, attack: 0.12, decay: 0.4 },
      ...cue(0.16, 0.14, chime(pitchOf(19), 0.6)),
    ],
  },
  hurt: {
    ...FREQUENT,
    takes: 3,
    loudnessDb: -17,
    gapSeconds: 0.12,
    layers: [
      thump(85, 0.3, 1),
      { wave: 'noise', hz: [2400, 500], gain: 1, decay: 0.2, drive: 2 },
      {
        wave: 'sawtooth',
        hz: [190, 125],
        formants: [[640, 480], 1150, 2500],
        gain: 0.9,
        at: 0.03,
        attack: 0.015,
        hold: 0.05,
        decay: 0.22,
        waver: { hz: 50, depth: 70 },
      },
    ],
  },
  down: {
    loudnessDb: -16,
    alarm: true,
    gapSeconds: 0.5,
    reverb: 0.5,
    rangeMetres: 80,
    layers: [
      ...taiko(58, 1.3),
      ...cue(0.08, 0.8, koto(pitchOf(1), 1.4)),
      ...cue(0.3, 0.8, koto(pitchOf(-4), 1.4)),
      ...cue(0.6, 0.9, koto(pitchOf(-11), 2)),
      ...cue(0, 0.2, drone(pitchOf(-24), 0.3, 0.4, 1.6)),
    ],
  },
  revive: {
    loudnessDb: -20,
    gapSeconds: 0.5,
    reverb: 0.5,
    layers: [
      whoosh([400, 3000], 0.3, 0.25),
      ...[0, 5, 7, 12].flatMap((note, i) => cue(i * 0.09, 0.8, koto(pitchOf(note), 1.5))),
      ...cue(0.36, 0.4, chime(pitchOf(19), 1.8)),
    ],
  },
};
