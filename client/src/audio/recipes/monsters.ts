import { type MonsterKind, MONSTERS } from '#shared/content/monsters.ts';
import { cue, type Effect, type Layer, type Recipe, type Sweep } from '#client/audio/synth/recipe.ts';
import { rumble, thump, whoosh } from './instruments.ts';

export type MonsterCall =
  | 'patrol'
  | 'wonder'
  | 'alert'
  | 'chase'
  | 'windUp'
  | 'strike'
  | 'flinch'
  | 'stagger'
  | 'leap'
  | 'die';

export interface MonsterVoice {
  /** Also how it competes for attention: a brute is voiced before a grunt that is somewhat nearer. */
  readonly rangeMetres: number;
  /** The shortest and the longest pause between growls while it walks. */
  readonly growlEverySeconds: readonly [number, number];
  readonly calls: Readonly<Record<MonsterCall, Effect>>;
}

interface Throat {
  readonly hz: number;
  /** 1 is a man's. A larger one lowers the vowels and slows the calls. */
  readonly size: number;
  /** How often a second the growl catches. */
  readonly rattleHz: number;
  readonly loudnessDb: number;
  readonly rangeMetres: number;
  readonly growlEverySeconds: readonly [number, number];
  /** What its weapon adds to its voice, as it winds up and as it strikes. */
  readonly weapon: { readonly windUp: readonly Layer[]; readonly strike: readonly Layer[] };
}

/** The first three formants, in hertz. */
const VOWELS = { a: [760, 1250, 2600], e: [520, 1850, 2550], o: [480, 850, 2450], u: [330, 780, 2300] } as const;
type Vowel = keyof typeof VOWELS;
type Envelope = Pick<Layer, 'attack' | 'hold' | 'decay'>;

/** A cry that passes through the given multiples of the throat's pitch, and through the given vowels. */
export function cry(
  throat: Pick<Throat, 'hz' | 'size' | 'rattleHz'>,
  contour: readonly number[],
  vowels: readonly Vowel[],
  envelope: Envelope,
): Layer[] {
  const hz = contour.map((ratio) => throat.hz * ratio);
  const formants: Sweep[] = [0, 1, 2].map((i) => vowels.map((vowel) => VOWELS[vowel][i] / throat.size));
  const rough = { ...envelope, formants, flutter: { hz: throat.rattleHz, depth: 0.7 } };
  return [
    { ...rough, wave: 'sawtooth', hz, gain: 1, waver: { hz: 40, depth: 70 } },
    // An octave below and not quite in step, as in a real growl.
    { ...rough, wave: 'square', hz: hz.map((pitch) => pitch / 2), gain: 0.35, waver: { hz: 25, depth: 120 } },
    { ...rough, wave: 'noise', hz: 1500 / throat.size, q: 0.5, gain: 0.16, lowpass: 5500 / throat.size },
  ];
}

function voiceOf(kind: MonsterKind, throat: Throat): MonsterVoice {
  const { size, rangeMetres, growlEverySeconds, weapon } = throat;
  const call = (louderDb: number, gapSeconds: number, layers: Layer[]): Effect => ({
    layers,
    loudnessDb: throat.loudnessDb + louderDb,
    rangeMetres,
    gapSeconds,
    takes: 3,
    varyCents: 120,
    maxVoices: 3,
    reverb: 0.2,
  });
  // It rises for as long as the blow takes to come, so a player can dodge by ear.
  const rising = { attack: MONSTERS[kind].strikes[0].windUpSeconds * 0.8, hold: 0.05, decay: 0.2 };
  const short = (hold: number, decay: number): Envelope => ({ attack: 0.02, hold: hold * size, decay: decay * size });
  return {
    rangeMetres,
    growlEverySeconds,
    calls: {
      // A closed-mouthed hum, in two notes.
      patrol: call(-9, 0.5, [
        ...cry(throat, [0.72, 0.76, 0.72], ['u', 'u'], { ...short(0.14, 0.16), attack: 0.08 }),
        ...cue(0.4 * size, 1, cry(throat, [0.64, 0.6, 0.55], ['u', 'o', 'u'], { ...short(0.2, 0.3), attack: 0.08 })),
      ]),
      wonder: call(-1, 0.2, cry(throat, [0.85, 0.8, 1.1, 1.75], ['u', 'o', 'e'], short(0.22, 0.14))),
      // A bark, and then a long shout.
      alert: call(4, 0.2, [
        ...cry(throat, [1.5, 2.2], ['o', 'a'], short(0.05, 0.08)),
        ...cue(0.17 * size, 1, cry(throat, [1.9, 2.6, 2.5, 1.7], ['a', 'a', 'e'], short(0.32, 0.35))),
      ]),
      chase: call(
        -5,
        0.35,
        cry(throat, [0.8, 1, 0.85, 0.7], ['u', 'o', 'a', 'u'], { ...short(0.25, 0.4), attack: 0.14 }),
      ),
      windUp: call(0, 0.1, [...cry(throat, [0.8, 1.05, 1.7], ['u', 'o', 'e'], rising), ...weapon.windUp]),
      strike: call(1, 0.1, [...cry(throat, [1.7, 1], ['a', 'o'], short(0.05, 0.25)), ...weapon.strike]),
      stagger: call(-1, 0.1, cry(throat, [2, 1.1, 1.25, 0.8], ['a', 'o', 'u'], short(0.25, 0.35))),
      flinch: call(-2, 0.09, cry(throat, [1.6, 2.1, 1.3], ['e', 'a'], short(0.04, 0.18))),
      leap: call(-2, 0.2, [...cry(throat, [1, 1.8], ['u', 'a'], short(0.1, 0.2)), whoosh([350, 1300], 0.16, 0.2)]),
      die: call(0, 0.09, [
        ...cry(throat, [1.9, 1.4, 0.9, 0.45], ['e', 'a', 'o', 'u'], short(0.16, 0.55)),
        ...cue(0.35 * size, 0.3 * size, [thump(105 / size, 0.2, 1), rumble(260 / size, 0.35 * size, 0.8)]),
      ]),
    },
  };
}

function bludgeon(size: number): Throat['weapon'] {
  const swing = whoosh([1900 / size, 400 / size], 0.05, 0.55);
  return { windUp: [], strike: [swing, ...cue(0.06, 0.4 * size, [thump(120 / size, 0.2 * size, 1)])] };
}

export const MONSTER_VOICES: Readonly<Record<MonsterKind, MonsterVoice>> = {
  grunt: voiceOf('grunt', {
    hz: 165,
    size: 0.92,
    rattleHz: 34,
    loudnessDb: -25,
    rangeMetres: 32,
    growlEverySeconds: [2, 5],
    weapon: bludgeon(0.92),
  }),
  brute: voiceOf('brute', {
    hz: 68,
    size: 1.6,
    rattleHz: 17,
    loudnessDb: -21,
    rangeMetres: 60,
    growlEverySeconds: [2.5, 5.5],
    weapon: bludgeon(1.6),
  }),
  runner: voiceOf('runner', {
    hz: 360,
    size: 0.62,
    rattleHz: 48,
    loudnessDb: -27,
    rangeMetres: 32,
    growlEverySeconds: [1.2, 3],
    weapon: {
      // One sickle whetted on the other.
      windUp: [{ wave: 'noise', hz: [3200, 6000], q: 16, gain: 0.35, attack: 0.15, decay: 0.25 }],
      strike: [whoosh([4800, 1500], 0.03, 0.8)],
    },
  }),
  archer: voiceOf('archer', {
    hz: 108,
    size: 0.8,
    rattleHz: 11,
    loudnessDb: -27,
    rangeMetres: 40,
    growlEverySeconds: [3, 7],
    weapon: {
      // The bow creaks, and its string is plucked.
      windUp: [{ wave: 'grains', hz: [500, 1300], q: 6, grainsPerSecond: 70, gain: 1.6, attack: 0.7, decay: 0.3 }],
      strike: [{ wave: 'string', hz: [150, 118], gain: 2, decay: 0.4 }, whoosh([3400, 1200], 0.04, 0.7)],
    },
  }),
  bat: voiceOf('bat', {
    hz: 900,
    size: 0.42,
    rattleHz: 62,
    loudnessDb: -30,
    rangeMetres: 36,
    growlEverySeconds: [1, 2.6],
    weapon: {
      windUp: [0, 0.16, 0.32].flatMap((at) => cue(at, 0.7, [whoosh([240, 620], 0.04, 1)])),
      strike: [whoosh([1500, 300], 0.07, 0.8)],
    },
  }),
};

const RUMBLE_SECONDS = 7;

/** The rest of the horde: trampling feet, rattling armour, and voices too many to tell apart. */
export const HORDE_RUMBLE: Recipe = {
  loudnessDb: -30,
  loopSeconds: RUMBLE_SECONDS,
  layers: [
    { wave: 'noise', hz: 80, gain: 0.6, hold: 8, decay: 1, lowpass: 240, flutter: { hz: 5, depth: 0.6 } },
    { wave: 'grains', hz: 150, grainsPerSecond: 38, gain: 1.1, hold: 8, decay: 1, lowpass: 500 },
    { wave: 'grains', hz: 1700, q: 4, grainsPerSecond: 22, gain: 0.1, hold: 8, decay: 1, lowpass: 2500 },
    {
      wave: 'sawtooth',
      hz: [95, 130, 80],
      formants: [
        [340, 620, 400],
        [760, 1100, 800],
      ],
      gain: 0.5,
      attack: 0.45,
      hold: 0.3,
      decay: 1,
      lowpass: 1300,
      waver: { hz: 22, depth: 170 },
      scatter: { count: 26, seconds: RUMBLE_SECONDS, octaves: 1, fade: 0 },
    },
  ],
};
