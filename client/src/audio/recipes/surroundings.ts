import type { Mood } from '#client/audio/music/scores.ts';
import { cue, type Effect, type Layer, type Recipe } from '#client/audio/synth/recipe.ts';
import { chime, pitchOf, rumble } from './instruments.ts';

/** The echo of a courtyard among hills, which the reverb applies to everything else. */
export const HALL: Recipe = {
  loudnessDb: -24,
  takes: 2,
  layers: [
    { wave: 'noise', hz: 1100, q: 0.25, gain: 1, at: 0.02, attack: 0.025, decay: 2.4, lowpass: [7000, 1300] },
    { wave: 'grains', hz: 1500, q: 0.4, grainsPerSecond: 60, gain: 0.7, at: 0.012, decay: 0.4 },
  ],
};

const LOOP_SECONDS = 8;
const STEADY = { hold: LOOP_SECONDS + 1, decay: 0.1 } as const;

function cricket(hz: number, gain: number, chirps: number): Layer {
  return {
    wave: 'sine',
    hz,
    gain,
    attack: 0.05,
    hold: 0.12,
    decay: 0.15,
    flutter: { hz: 45, depth: 1 },
    scatter: { count: chirps, seconds: LOOP_SECONDS + 0.5, octaves: 0.03, fade: 0 },
  };
}

export type BedId = 'wind' | 'insects' | 'rain' | 'depths' | 'brew' | 'fire';

export const BEDS: Readonly<Record<BedId, Recipe>> = {
  wind: {
    loudnessDb: -44,
    loopSeconds: LOOP_SECONDS,
    layers: [
      {
        ...STEADY,
        wave: 'noise',
        hz: 330,
        gain: 1,
        lowpass: 1100,
        waver: { hz: 0.3, depth: 600 },
        flutter: { hz: 0.3, depth: 0.7 },
      },
      { ...STEADY, wave: 'noise', hz: 720, q: 9, gain: 0.2, lowpass: 1500, waver: { hz: 0.25, depth: 450 } },
      // Leaves.
      { ...STEADY, wave: 'grains', hz: 3800, grainsPerSecond: 600, gain: 0.09, flutter: { hz: 0.4, depth: 1 } },
    ],
  },
  insects: {
    loudnessDb: -44,
    loopSeconds: LOOP_SECONDS,
    layers: [
      cricket(4100, 1, 9),
      cricket(3300, 0.5, 6),
      { ...STEADY, wave: 'noise', hz: 5200, q: 25, gain: 0.1, flutter: { hz: 20, depth: 0.9 } },
    ],
  },
  rain: {
    loudnessDb: -36,
    loopSeconds: LOOP_SECONDS,
    layers: [
      { ...STEADY, wave: 'noise', hz: 1700, q: 0.4, gain: 0.4, lowpass: 6000, flutter: { hz: 0.5, depth: 0.25 } },
      { ...STEADY, wave: 'noise', hz: 260, q: 0.6, gain: 0.4, lowpass: 900 },
      { ...STEADY, wave: 'grains', hz: 3300, grainsPerSecond: 130, gain: 0.5, lowpass: 8000 },
      { ...STEADY, wave: 'grains', hz: 950, q: 3, grainsPerSecond: 20, gain: 0.5 },
      // Drips from the eaves.
      {
        wave: 'sine',
        hz: [1100, 1900],
        gain: 0.4,
        decay: 0.05,
        scatter: { count: 22, seconds: LOOP_SECONDS, octaves: 1.4, fade: 0 },
      },
    ],
  },
  depths: {
    loudnessDb: -42,
    loopSeconds: LOOP_SECONDS,
    layers: [
      { ...STEADY, wave: 'noise', hz: 95, q: 2, gain: 1, lowpass: 300, flutter: { hz: 0.3, depth: 0.5 } },
      { ...STEADY, wave: 'noise', hz: pitchOf(-12), q: 18, gain: 0.35, lowpass: 600, flutter: { hz: 0.2, depth: 0.9 } },
    ],
  },
  brew: {
    loudnessDb: -41,
    loopSeconds: LOOP_SECONDS,
    layers: [
      { ...STEADY, wave: 'grains', hz: 420, q: 6, grainsPerSecond: 26, gain: 0.6, lowpass: 1200 },
      {
        wave: 'sine',
        hz: [260, 560],
        gain: 0.8,
        attack: 0.008,
        decay: 0.1,
        scatter: { count: 40, seconds: LOOP_SECONDS, octaves: 1.5, fade: 0 },
      },
    ],
  },
  fire: {
    loudnessDb: -40,
    loopSeconds: LOOP_SECONDS,
    layers: [
      { ...STEADY, wave: 'noise', hz: 170, q: 0.7, gain: 1, lowpass: 600, flutter: { hz: 5, depth: 0.5 } },
      { ...STEADY, wave: 'grains', hz: 2300, grainsPerSecond: 14, gain: 0.35, lowpass: 6000 },
    ],
  },
};

const DISTANT = { rangeMetres: 90, varyCents: 70, maxVoices: 1, reverb: 0.5 } as const;

function hoot(hold: number): Layer[] {
  return [{ wave: 'triangle', hz: [370, 410, 350], gain: 1, attack: 0.06, hold, decay: 0.3, lowpass: 900 }];
}

const CAW: Layer = {
  wave: 'sawtooth',
  hz: [430, 500, 380],
  formants: [1150, 1700],
  gain: 1,
  attack: 0.03,
  hold: 0.14,
  decay: 0.2,
  waver: { hz: 70, depth: 150 },
};

type CallId = 'warbler' | 'sparrows' | 'windChime' | 'crow' | 'owl' | 'thunder' | 'drip' | 'chains' | 'groan';

export const CALLS: Readonly<Record<CallId, Effect>> = {
  /** The bush warbler: one long rising note, then a quick flourish. */
  warbler: {
    ...DISTANT,
    loudnessDb: -37,
    layers: [
      { wave: 'sine', hz: [1150, 1280], gain: 0.6, attack: 0.35, hold: 0.45, decay: 0.12 },
      { wave: 'sine', hz: [2000, 2500], gain: 0.9, at: 0.98, attack: 0.015, hold: 0.05, decay: 0.06 },
      { wave: 'sine', hz: [3600, 3000], gain: 0.7, at: 1.12, attack: 0.01, hold: 0.03, decay: 0.05 },
      { wave: 'sine', hz: [2900, 2100, 1950], gain: 1, at: 1.23, attack: 0.015, hold: 0.12, decay: 0.2 },
    ],
  },
  sparrows: {
    ...DISTANT,
    loudnessDb: -39,
    takes: 3,
    layers: [
      {
        wave: 'sine',
        hz: [3000, 4300, 3200],
        gain: 1,
        attack: 0.012,
        hold: 0.03,
        decay: 0.06,
        scatter: { count: 6, seconds: 1.2, octaves: 0.3, fade: 0.4 },
      },
    ],
  },
  windChime: {
    ...DISTANT,
    varyCents: 0,
    loudnessDb: -39,
    layers: [0, 0.27, 0.41, 0.95].flatMap((at) => cue(at, 1 / (1 + at), chime(pitchOf(36), 1.4))),
  },
  crow: { ...DISTANT, loudnessDb: -35, layers: [CAW, { ...CAW, at: 0.48 }, { ...CAW, at: 1, gain: 0.7 }] },
  owl: {
    ...DISTANT,
    loudnessDb: -34,
    layers: [...hoot(0.2), ...cue(0.75, 0.7, hoot(0.04)), ...cue(1, 0.9, hoot(0.3))],
  },
  thunder: {
    ...DISTANT,
    loudnessDb: -22,
    varyCents: 250,
    layers: [
      { wave: 'grains', hz: [600, 160], grainsPerSecond: 70, gain: 1, attack: 0.12, decay: 2.2, lowpass: 1200 },
      { ...rumble(130, 5, 1), attack: 0.5, hold: 0.4 },
    ],
  },
  drip: {
    ...DISTANT,
    loudnessDb: -35,
    reverb: 0.9,
    varyCents: 400,
    layers: [0, 0.7].map((at) => ({ wave: 'sine', hz: [900, 1700], at, gain: 1 - at / 2, attack: 0.003, decay: 0.09 })),
  },
  chains: {
    ...DISTANT,
    loudnessDb: -36,
    layers: [{ wave: 'grains', hz: 2400, q: 9, grainsPerSecond: 22, gain: 1, attack: 0.2, hold: 0.5, decay: 0.9 }],
  },
  /** Something very large, a long way down. */
  groan: {
    ...DISTANT,
    loudnessDb: -31,
    reverb: 0.9,
    layers: [
      {
        wave: 'sawtooth',
        hz: [52, 66, 44],
        formants: [300, 620],
        gain: 1,
        attack: 0.9,
        hold: 0.6,
        decay: 2,
        lowpass: 700,
      },
    ],
  },
};

type BedLevels = Partial<Record<BedId, number>>;

interface Scene {
  readonly weather: BedLevels;
  /** These beds fade as danger rises. */
  readonly wildlife: BedLevels;
  readonly calls: readonly Effect[];
  readonly callEverySeconds: readonly [number, number];
}

const DAY: Scene = {
  weather: { wind: 0.8 },
  wildlife: {},
  calls: [CALLS.warbler, CALLS.sparrows, CALLS.sparrows, CALLS.windChime, CALLS.crow],
  callEverySeconds: [6, 16],
};

export const SCENES: Readonly<Record<Mood, Scene>> = {
  title: {
    weather: { wind: 0.8 },
    wildlife: { insects: 0.5 },
    calls: [CALLS.windChime, CALLS.crow],
    callEverySeconds: [14, 30],
  },
  day: DAY,
  night: { weather: { wind: 1 }, wildlife: { insects: 1 }, calls: [CALLS.owl, CALLS.crow], callEverySeconds: [12, 28] },
  running: { ...DAY, weather: { wind: 1.3 }, calls: [CALLS.windChime, CALLS.crow, CALLS.warbler] },
  won: DAY,
  lost: { weather: { wind: 1.4 }, wildlife: {}, calls: [CALLS.crow], callEverySeconds: [9, 20] },
};

/** What a room under the ground sounds like, whatever the mood. */
export type Haunt = 'vault' | 'brewery' | 'forge' | 'prison';

const VAULT: Scene = {
  weather: { depths: 1, fire: 0.25 },
  wildlife: {},
  calls: [CALLS.drip, CALLS.drip, CALLS.drip, CALLS.chains, CALLS.groan],
  callEverySeconds: [3, 9],
};

export const HAUNT_SCENES: Readonly<Record<Haunt, Scene>> = {
  vault: VAULT,
  brewery: { ...VAULT, weather: { depths: 0.7, brew: 1 } },
  forge: { ...VAULT, weather: { depths: 0.7, fire: 1 }, calls: [CALLS.chains] },
  prison: { ...VAULT, weather: { depths: 1.3, wind: 0.4 }, calls: [CALLS.chains, CALLS.groan, CALLS.drip] },
};

export const RAIN_SCENE: Scene = {
  weather: { wind: 1, rain: 1 },
  wildlife: {},
  calls: [CALLS.thunder],
  callEverySeconds: [22, 50],
};
