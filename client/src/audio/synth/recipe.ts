/** Everything is rendered and mixed at this rate: little of the game is brighter, and buffers stay small. */
export const SAMPLE_RATE = 32_000;

/** A frequency in hertz, or several that are passed through at even intervals. */
export type Sweep = number | readonly number[];

/** A slow movement, about `hz` times a second. */
export interface Wobble {
  readonly hz: number;
  readonly depth: number;
}

/** One strand of a sound: a source, shaped by filters and an envelope. Times are seconds. */
export interface Layer {
  /** `string` is plucked. `noise` is a band around `hz`, and `grains` is that band in short random crackles. */
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'square' | 'string' | 'noise' | 'grains';
  readonly hz: Sweep;
  /** How long the sweep of `hz` takes; by default, the audible part of the layer. */
  readonly glide?: number;
  /** Relative to the recipe's other layers. */
  readonly gain: number;
  readonly at?: number;
  readonly attack?: number;
  readonly hold?: number;
  /** Until it has fallen by 60 dB. */
  readonly decay: number;
  /** How narrow a band of noise is: 0.5 is a hiss and 20 a whistle. */
  readonly q?: number;
  readonly grainsPerSecond?: number;
  /** Saturation: 2 is warm and 8 is torn. */
  readonly drive?: number;
  /** The resonances of a throat, lowest first. */
  readonly formants?: readonly Sweep[];
  readonly lowpass?: Sweep;
  /** Regular, in cents, and growing as the note goes on. */
  readonly vibrato?: Wobble;
  /** Random, in cents. */
  readonly waver?: Wobble;
  /** Random dips in level, 0 to 1. */
  readonly flutter?: Wobble;
  /** Plays the layer `count` times, at random pitches and moments: debris, drops, a crowd. */
  readonly scatter?: {
    readonly count: number;
    readonly seconds: number;
    readonly octaves: number;
    /** How much quieter the last is than the first, 0 to 1. */
    readonly fade: number;
  };
}

export interface Recipe {
  readonly layers: readonly Layer[];
  /** The level of its loudest tenth of a second, in dB below full scale. Rendering scales it to this. */
  readonly loudnessDb: number;
  /** How many different renderings to keep. */
  readonly takes?: number;
  /** How far pitch strays, either way, from take to take and again from play to play. */
  readonly varyCents?: number;
  /** Makes a seamless loop of this length. Its layers must last a second longer. */
  readonly loopSeconds?: number;
}

/** A recipe that is played once, in answer to something that happened. */
export interface Effect extends Recipe {
  /** Beyond this it is not heard at all. */
  readonly rangeMetres?: number;
  /** The shortest time between two plays. */
  readonly gapSeconds?: number;
  /** How many of it may sound at once. */
  readonly maxVoices?: number;
  /** The share that goes to the reverb. */
  readonly reverb?: number;
  /** It always gets a voice, and is never quite lost in the distance. */
  readonly alarm?: boolean;
  /** How long the music makes room for it. */
  readonly duckSeconds?: number;
}

export function gainOfDb(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** The same layers, later and louder or softer. */
export function cue(at: number, gain: number, layers: readonly Layer[]): Layer[] {
  return layers.map((layer) => ({ ...layer, at: at + (layer.at ?? 0), gain: gain * layer.gain }));
}
