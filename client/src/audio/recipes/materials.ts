import type { MaterialId } from '#shared/content/pieces.ts';
import { cue, type Effect, type Layer } from '#client/audio/synth/recipe.ts';
import { clang, knock, rumble, thump, tick, whoosh } from './instruments.ts';

export type MaterialAction = 'place' | 'raised' | 'hit' | 'break' | 'collapse' | 'repair';

/** What a material sounds like. Every action is made of these. */
interface Timbre {
  /** A whole piece, struck. */
  readonly body: readonly Layer[];
  /** A tool on it. */
  readonly tap: readonly Layer[];
  /** Under load: a creak, a grind or a groan. */
  readonly strain: Layer;
  /** Giving way. */
  readonly fracture: Layer;
  /** One fragment landing. */
  readonly fragment: Layer;
}

const WOOD: Timbre = {
  body: [...knock(150, 0.26), { wave: 'noise', hz: 520, q: 2.5, gain: 1, decay: 0.14 }],
  tap: knock(520, 0.1),
  strain: {
    wave: 'sawtooth',
    hz: [34, 62, 41],
    formants: [[520, 700], 1250, 2100],
    gain: 1.6,
    attack: 0.08,
    hold: 0.15,
    decay: 0.3,
    waver: { hz: 14, depth: 250 },
  },
  fracture: { wave: 'grains', hz: [2400, 900], q: 1.4, grainsPerSecond: 130, gain: 1.7, decay: 0.7, drive: 2 },
  fragment: { wave: 'noise', hz: 480, q: 12, gain: 1.2, decay: 0.13 },
};

const STONE: Timbre = {
  body: [
    thump(78, 0.25, 1.1),
    tick(2600, 1.2),
    { wave: 'grains', hz: [1100, 500], grainsPerSecond: 500, gain: 1.5, decay: 0.24, lowpass: 4500 },
  ],
  tap: [tick(3400, 1.4), { wave: 'noise', hz: 1900, q: 12, gain: 1.4, decay: 0.09 }, thump(190, 0.05, 0.5)],
  strain: { wave: 'grains', hz: [280, 460], grainsPerSecond: 260, gain: 0.9, attack: 0.1, hold: 0.15, decay: 0.3 },
  fracture: {
    wave: 'grains',
    hz: [1500, 380],
    q: 0.7,
    grainsPerSecond: 320,
    gain: 1.2,
    decay: 1,
    drive: 2,
    lowpass: 5000,
  },
  fragment: { wave: 'noise', hz: 800, q: 2.5, gain: 1.3, decay: 0.08, lowpass: 4500 },
};

const IRON: Timbre = {
  body: [...cue(0, 0.6, clang(205, 0.75)), thump(90, 0.14, 0.8)],
  tap: cue(0, 0.6, clang(930, 0.3)),
  strain: {
    wave: 'sawtooth',
    hz: [118, 152, 96],
    formants: [610, 1480, 2350],
    gain: 0.7,
    attack: 0.1,
    hold: 0.15,
    decay: 0.45,
    waver: { hz: 20, depth: 60 },
  },
  fracture: { wave: 'noise', hz: [3100, 1300], q: 6, gain: 1.2, decay: 0.8, flutter: { hz: 35, depth: 0.8 } },
  fragment: { wave: 'triangle', hz: 1050, gain: 0.6, decay: 0.4 },
};

function soundsOf({ body, tap, strain, fracture, fragment }: Timbre): Record<MaterialAction, Effect> {
  const debris = (count: number, seconds: number): Layer => ({
    ...fragment,
    at: 0.07,
    scatter: { count, seconds, octaves: 1.8, fade: 0.85 },
  });
  return {
    place: {
      layers: [whoosh([500, 1100], 0.03, 0.4), ...cue(0.03, 1, body), ...cue(0.11, 0.4, tap)],
      loudnessDb: -23,
      takes: 2,
      varyCents: 80,
      gapSeconds: 0.07,
    },
    raised: {
      layers: [...cue(0, 0.5, [strain]), ...cue(0.24, 0.6, tap), ...cue(0.33, 0.7, body)],
      loudnessDb: -28,
      varyCents: 80,
      gapSeconds: 0.2,
      maxVoices: 2,
    },
    hit: {
      layers: [...body, thump(70, 0.18, 0.6), { ...fracture, gain: fracture.gain / 2, decay: 0.2 }, debris(2, 0.2)],
      loudnessDb: -23,
      takes: 3,
      varyCents: 130,
      rangeMetres: 55,
      gapSeconds: 0.11,
    },
    break: {
      layers: [...body, thump(58, 0.5, 1), fracture, debris(11, 0.8)],
      loudnessDb: -20,
      takes: 2,
      varyCents: 100,
      rangeMetres: 90,
      gapSeconds: 0.12,
      maxVoices: 3,
      reverb: 0.3,
    },
    collapse: {
      layers: [
        strain,
        ...cue(0.15, 0.7, [fracture]),
        ...cue(0.4, 1, [...body, rumble(130, 2.2, 1.3), debris(18, 1.4)]),
        ...cue(0.72, 0.55, body),
      ],
      loudnessDb: -19,
      varyCents: 140,
      rangeMetres: 110,
      gapSeconds: 0.3,
      maxVoices: 2,
      reverb: 0.35,
    },
    repair: {
      layers: [...cue(0, 0.8, tap), ...cue(0.14, 0.7, tap), ...cue(0.28, 1, tap), ...cue(0.28, 0.3, body)],
      loudnessDb: -26,
      varyCents: 70,
      gapSeconds: 0.25,
    },
  };
}

export const MATERIAL_SOUNDS: Readonly<Record<MaterialId, Record<MaterialAction, Effect>>> = {
  wood: soundsOf(WOOD),
  stone: soundsOf(STONE),
  iron: soundsOf(IRON),
};
