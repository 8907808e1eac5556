import type { ParkourActionId } from '#shared/content/parkour.ts';
import { cue, type Effect, type Layer, type Recipe } from '#client/audio/synth/recipe.ts';
import { chime, clang, knock, pitchOf, thump, tick, whoosh } from './instruments.ts';

const OFTEN = { takes: 2, varyCents: 90, reverb: 0.1, rangeMetres: 30 } as const;
/** Crystals ring in the game's key, so their pitch strays very little. */
const GLASSY = { varyCents: 20, reverb: 0.35, rangeMetres: 60, gapSeconds: 0.05 } as const;
const RUSH_LOOP_SECONDS = 3;

function cloth(attack: number, gain: number): Layer {
  return { ...whoosh([400, 1700, 700], attack, gain), flutter: { hz: 28, depth: 0.55 } };
}

function scuff(gain: number): Layer[] {
  return [{ wave: 'grains', hz: [1800, 900], grainsPerSecond: 600, gain, decay: 0.13 }, thump(105, 0.08, gain * 0.7)];
}

function palm(gain: number): Layer[] {
  return [{ wave: 'noise', hz: 950, q: 1.2, gain, decay: 0.06 }, thump(170, 0.07, gain * 0.6)];
}

/** Line running off its spool, or back onto it. */
function spool(hz: readonly number[], seconds: number, gain: number): Layer {
  return { wave: 'grains', hz, q: 6, grainsPerSecond: 900, gain, attack: 0.01, hold: seconds, decay: 0.12 };
}

export type MoveSound =
  | ParkourActionId
  | 'wallKick'
  | 'wireShot'
  | 'wireBite'
  | 'wireMiss'
  | 'wireRelease'
  | 'crystalThrow'
  | 'crystalBounce'
  | 'crystalLodge'
  | 'crystalShatter'
  | 'grab'
  | 'leap';

/** A parkour action's sound lasts as long as it does, with each hand and foot at its moment. */
export const MOVE_SOUNDS: Readonly<Record<MoveSound, Effect>> = {
  hurdle: { ...OFTEN, loudnessDb: -29, layers: [...scuff(0.6), cloth(0.13, 1), ...cue(0.39, 0.7, scuff(1))] },
  vault: {
    ...OFTEN,
    loudnessDb: -28,
    layers: [...scuff(0.5), ...cue(0.13, 1, [...palm(1), cloth(0.15, 0.8)]), ...cue(0.54, 0.7, scuff(1))],
  },
  mantle: {
    ...OFTEN,
    loudnessDb: -29,
    layers: [...cue(0.08, 1, palm(1)), ...cue(0.11, 1, [...palm(0.7), cloth(0.12, 0.6)]), ...cue(0.34, 0.7, scuff(1))],
  },
  climb: {
    ...OFTEN,
    loudnessDb: -29,
    layers: [
      ...[0, 0.11, 0.22, 0.8].flatMap((at) => cue(at, 0.7, scuff(1))),
      ...cue(0.33, 1, palm(1)),
      ...cue(0.42, 1, [cloth(0.2, 0.6)]),
    ],
  },
  wallKick: { ...OFTEN, loudnessDb: -26, layers: [...scuff(1), ...cue(0, 0.4, knock(190, 0.1)), cloth(0.08, 0.8)] },
  wireShot: {
    ...OFTEN,
    loudnessDb: -25,
    layers: [
      tick(2400, 1),
      spool([1800, 4600], 0.07, 0.8),
      // The line comes taut.
      { wave: 'string', hz: [pitchOf(-14), pitchOf(-12)], glide: 0.08, gain: 0.8, at: 0.09, decay: 0.55 },
    ],
  },
  wireBite: {
    ...OFTEN,
    loudnessDb: -26,
    rangeMetres: 80,
    layers: cue(0.06, 1, [...clang(1250, 0.25), ...knock(300, 0.1)]),
  },
  wireMiss: {
    ...OFTEN,
    loudnessDb: -29,
    layers: [tick(2400, 1), spool([4200, 1700], 0.16, 0.7), ...cue(0.22, 0.4, [spool([1500, 3000], 0.1, 1)])],
  },
  wireRelease: {
    ...OFTEN,
    loudnessDb: -29,
    layers: [spool([1500, 3800], 0.13, 0.6), cloth(0.12, 1), ...cue(0.2, 0.3, knock(900, 0.04))],
  },
  crystalThrow: {
    ...OFTEN,
    loudnessDb: -29,
    layers: [
      whoosh([700, 2600, 1500], 0.05, 1),
      { wave: 'grains', hz: 6000, q: 12, grainsPerSecond: 70, gain: 0.4, decay: 0.4 },
    ],
  },
  crystalBounce: {
    ...GLASSY,
    loudnessDb: -25,
    layers: [
      { wave: 'sine', hz: [130, 420], glide: 0.14, gain: 1, decay: 0.4, vibrato: { hz: 17, depth: 160 } },
      ...cue(0, 0.2, chime(pitchOf(26), 0.25)),
    ],
  },
  crystalLodge: {
    ...GLASSY,
    loudnessDb: -25,
    layers: [
      ...knock(520, 0.07),
      ...cue(0.01, 0.6, chime(pitchOf(24), 0.7)),
      ...cue(0.07, 0.45, chime(pitchOf(31), 0.9)),
    ],
  },
  crystalShatter: {
    ...GLASSY,
    takes: 2,
    loudnessDb: -29,
    layers: [
      tick(4500, 1),
      { wave: 'sine', hz: 4200, gain: 0.5, decay: 0.16, scatter: { count: 9, seconds: 0.28, octaves: 1, fade: 0.8 } },
    ],
  },
  grab: {
    ...OFTEN,
    varyCents: 40,
    loudnessDb: -30,
    layers: [...palm(1), cloth(0.09, 0.5), ...cue(0.02, 0.2, chime(pitchOf(19), 0.4))],
  },
  leap: { ...OFTEN, loudnessDb: -28, layers: [...scuff(0.8), cloth(0.11, 1), ...cue(0, 0.1, chime(pitchOf(24), 0.4))] },
};

const GALE = { hold: RUSH_LOOP_SECONDS + 1, decay: 0.1, wave: 'noise' } as const;

/** Air past the ears, and a scarf cracking in it. */
export const RUSH: Recipe = {
  loudnessDb: -29,
  loopSeconds: RUSH_LOOP_SECONDS,
  layers: [
    { ...GALE, hz: 520, q: 0.7, gain: 1, lowpass: 3200, waver: { hz: 1.5, depth: 300 } },
    { ...GALE, hz: 1500, q: 7, gain: 0.2, waver: { hz: 1, depth: 350 } },
    { ...GALE, hz: 240, gain: 0.6, lowpass: 900, flutter: { hz: 24, depth: 0.9 } },
  ],
};
