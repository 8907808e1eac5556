import { BAND, type Instrument } from './band.ts';

export type Mood = 'title' | 'day' | 'night' | 'running' | 'won' | 'lost';

/** Each mood has a score, and so has the fight with the boss. */
export type ScoreId = Mood | 'boss';

/** One player's instructions. A rhythm is a bar of sixteenths: `X` is strong, `x` plain, `o` soft and `.` a rest. */
export interface Part {
  readonly instrument: Instrument;
  /**
   * `melody` makes up a tune, `tonic` stays on the instrument's own note, and a list of lists gives figures to choose
   * from, in steps of the scale above the bar's root.
   */
  readonly pitch: 'melody' | 'tonic' | readonly (readonly number[])[];
  /** Semitones from the tonic to the bottom of its range. */
  readonly register?: number;
  readonly rhythms: readonly string[];
  /** For the last bar of a phrase. */
  readonly endings?: readonly string[];
  /** The bars of a phrase that it plays in; by default all four. */
  readonly bars?: readonly number[];
  /** The share of phrases that it joins. Rests are what keep an evening of it from tiring. */
  readonly presence: number;
  /** It is silent at the first level of danger and in full at the second, whichever is higher. */
  readonly danger?: readonly [silent: number, full: number];
  readonly gain?: number;
}

export interface Score {
  /** Beats a minute with no danger, and with the most. */
  readonly tempo: readonly [number, number];
  /** Semitones above the tonic. */
  readonly scale: readonly number[];
  /** Each is the roots of a phrase's four bars, in steps of the scale. */
  readonly progressions: readonly (readonly number[])[];
  readonly parts: readonly Part[];
}

/** Three pentatonic scales that share D and A, so that any mood can fade into any other. */
const BRIGHT_YO = [0, 2, 5, 7, 9];
const WISTFUL_HIRAJOSHI = [0, 2, 3, 7, 8];
const DARK_IN = [0, 1, 5, 7, 8];

const DOWNBEAT = ['x...............'];
const ROOT = [[0]];

const DRONE: Part = {
  instrument: BAND.drone,
  pitch: ROOT,
  register: -24,
  rhythms: DOWNBEAT,
  bars: [0, 2],
  presence: 1,
};
const REEDS: Part = { instrument: BAND.reeds, pitch: 'tonic', rhythms: DOWNBEAT, bars: [0, 2], presence: 0.5 };
const BELL: Part = { instrument: BAND.bell, pitch: 'tonic', rhythms: DOWNBEAT, bars: [0], presence: 0.4 };
const SMALL_BELL: Part = { ...BELL, instrument: BAND.smallBell, rhythms: ['........x.......'], bars: [3] };

const SLOW_KOTO: Part = {
  instrument: BAND.koto,
  pitch: 'melody',
  rhythms: ['X.....o.x.......', 'X...x...x..o....', '....x.o.X.......', 'Xo......x...x...', 'X.....x.....o.o.'],
  endings: ['x...o...X.......', 'oox.X...........', 'X...............'],
  presence: 0.75,
};
const LILTING_KOTO: Part = {
  ...SLOW_KOTO,
  rhythms: ['X..ox.x.X...x...', 'X.x.x...X..ox...', '..x.x.o.X.....o.', 'X...xox.X.......', 'X..x..x.x...o.x.'],
};
const BROKEN_CHORDS: Part = {
  instrument: BAND.bassKoto,
  pitch: [
    [0, 3, 5, 3],
    [0, 5, 3, 6],
    [0, 3, 6, 5],
  ],
  register: -12,
  rhythms: ['x...o...o.......', 'x.....o.....o...', 'x.o.o.......o...'],
  endings: ['x.......o.......'],
  presence: 0.75,
};
const FLUTE: Part = {
  instrument: BAND.flute,
  pitch: 'melody',
  register: 7,
  rhythms: ['x...........o.o.', 'x.......x.......', '....o.x.........', 'x.........o.x...'],
  endings: ['x...............', 'o...x...........'],
  presence: 0.4,
};

const HEARTBEAT: Part = {
  instrument: BAND.greatDrum,
  pitch: 'tonic',
  rhythms: ['x..o............', 'x.......o..o....'],
  presence: 1,
};

const WAR_DRUM: Part = {
  instrument: BAND.drum,
  pitch: 'tonic',
  rhythms: ['..o.X..o..o.X.o.', '....X.oo..x.X...', '..xoX...o.xoX..o'],
  endings: ['..o.X.o.xoxoXxXX', 'x.xox.xoX..X..X.'],
  presence: 0.9,
  danger: [0.4, 0.65],
};

/** These come in one after another as danger rises. */
const BATTLE: readonly Part[] = [
  {
    instrument: BAND.bassKoto,
    pitch: [
      [0, 0, 1, 0, 3, 0],
      [0, 0, 3, 0, 4, 3],
      [0, 5, 0, 4, 3, 1],
    ],
    register: -12,
    rhythms: ['X..x..x.X..x..x.', 'X.o.x..xX.o.x...', 'X..xo.x...x.x.o.'],
    presence: 0.85,
    danger: [0.1, 0.35],
    gain: 0.85,
  },
  {
    instrument: BAND.greatDrum,
    pitch: 'tonic',
    rhythms: ['X.....x.X.......', 'X..o..x.....x...', 'X.......X..x..o.'],
    endings: ['X...x...X.x.X.X.', 'X..x..X.....X...'],
    presence: 1,
    danger: [0.25, 0.5],
  },
  WAR_DRUM,
  {
    instrument: BAND.tightDrum,
    pitch: 'tonic',
    rhythms: ['X.oox.ooX.oox.oo', 'X..ox..oX..ox.oo', 'XooxooXoxooxooXo'],
    presence: 0.8,
    danger: [0.55, 0.8],
  },
  {
    instrument: BAND.handGong,
    pitch: 'tonic',
    rhythms: ['x.oo..x.x.oo..x.', '..x...x...x..ox.'],
    presence: 0.5,
    danger: [0.75, 0.95],
  },
  { ...LILTING_KOTO, register: 7, presence: 0.55, danger: [0.55, 0.8] },
];

const CLAPPERS: Part = {
  instrument: BAND.clappers,
  pitch: 'tonic',
  rhythms: ['............x...', '....o.......x.o.'],
  endings: ['x....x...x..x.xx'],
  presence: 0.4,
};

export const SCORES: Readonly<Record<ScoreId, Score>> = {
  title: {
    tempo: [62, 62],
    scale: WISTFUL_HIRAJOSHI,
    progressions: [
      [0, 0, -1, 0],
      [0, 0, -2, -2],
    ],
    parts: [DRONE, BELL, { ...SLOW_KOTO, presence: 1 }, BROKEN_CHORDS, { ...FLUTE, presence: 0.6 }, SMALL_BELL],
  },
  day: {
    tempo: [76, 90],
    scale: BRIGHT_YO,
    progressions: [
      [0, 0, 2, 0],
      [0, -1, -2, 0],
      [2, 2, -2, 0],
      [0, 0, -1, -2],
    ],
    parts: [
      { ...LILTING_KOTO, presence: 0.6, gain: 0.85 },
      { ...BROKEN_CHORDS, presence: 0.85 },
      { ...FLUTE, presence: 0.3, gain: 0.85 },
      REEDS,
      SMALL_BELL,
      { ...CLAPPERS, danger: [0.05, 0.3] },
      { ...HEARTBEAT, danger: [0.1, 0.5] },
      { ...WAR_DRUM, gain: 0.7 },
    ],
  },
  night: {
    tempo: [80, 122],
    scale: DARK_IN,
    progressions: [
      [0, 0, 0, 0],
      [0, 0, 1, 0],
      [0, 0, -1, -2],
      [0, 0, 2, 1],
    ],
    parts: [
      DRONE,
      { ...BELL, presence: 0.3 },
      FLUTE,
      CLAPPERS,
      { ...SLOW_KOTO, danger: [0.7, 0.4] },
      { ...HEARTBEAT, danger: [0.5, 0.25], gain: 0.8 },
      ...BATTLE,
    ],
  },
  running: {
    tempo: [108, 128],
    scale: WISTFUL_HIRAJOSHI,
    progressions: [
      [0, 0, -1, -2],
      [0, 2, -1, 0],
      [-1, -1, -2, 0],
    ],
    parts: [
      { ...DRONE, presence: 0.6, gain: 0.7 },
      { ...BROKEN_CHORDS, rhythms: ['X.o.x.o.X.o.x.o.', 'X..x..o.X..x..o.'], presence: 0.9, gain: 0.8 },
      { ...LILTING_KOTO, presence: 0.55, gain: 0.85 },
      { ...FLUTE, presence: 0.55 },
      { ...HEARTBEAT, presence: 0.7, gain: 0.65 },
      { ...CLAPPERS, presence: 0.6 },
      SMALL_BELL,
      { ...WAR_DRUM, danger: [0.1, 0.25], gain: 0.8 },
    ],
  },
  boss: {
    tempo: [112, 146],
    scale: DARK_IN,
    progressions: [
      [0, 1, 0, -1],
      [0, 0, 3, 1],
      [0, -1, -2, 1],
    ],
    parts: [
      { ...DRONE, gain: 0.8 },
      { ...BELL, presence: 0.8, gain: 0.8 },
      { ...REEDS, presence: 0.7, gain: 0.8 },
      { ...FLUTE, register: 12, presence: 0.6, danger: [0.6, 0.8], gain: 0.8 },
      ...BATTLE,
    ],
  },
  won: {
    tempo: [92, 92],
    scale: BRIGHT_YO,
    progressions: [
      [0, 2, 3, 0],
      [0, -1, 2, 0],
    ],
    parts: [
      { ...LILTING_KOTO, presence: 1 },
      { ...BROKEN_CHORDS, presence: 1 },
      { ...FLUTE, presence: 0.7 },
      { ...REEDS, presence: 1 },
      { ...HEARTBEAT, presence: 0.6, gain: 0.7 },
      CLAPPERS,
      SMALL_BELL,
    ],
  },
  lost: {
    tempo: [50, 50],
    scale: DARK_IN,
    progressions: [[0, 0, -1, 0]],
    parts: [DRONE, { ...BELL, presence: 0.7 }, { ...SLOW_KOTO, gain: 0.7 }, { ...FLUTE, register: 0, presence: 0.5 }],
  },
};
