import { lerp, TAU } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import { SAMPLE_RATE, type Wobble } from './recipe.ts';

export type Samples = Float32Array<ArrayBuffer>;

const NOISE_SECONDS = 3;
/** Each grain dies away in about two milliseconds. */
const GRAIN_DECAY = 0.985;
/** A koto is plucked close to its bridge, which is what makes it twang. */
const PLUCK_POSITION = 0.11;
/** How fast a string loses its overtones, from 0 (never) to 0.5 (a dull gut string). */
const STRING_DAMPING = 0.14;
const CURVE_POINTS_PER_CYCLE = 10;

let noise: AudioBuffer | undefined;

export function bufferOf(...channels: Samples[]): AudioBuffer {
  const buffer = new AudioBuffer({
    length: channels[0].length,
    numberOfChannels: channels.length,
    sampleRate: SAMPLE_RATE,
  });
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}

/** One stretch of noise serves every layer, each starting somewhere else in it. */
export function whiteNoise(): AudioBuffer {
  if (!noise) {
    const random = createRandom(1);
    noise = bufferOf(new Float32Array(NOISE_SECONDS * SAMPLE_RATE).map(() => random.range(-1, 1)));
  }
  return noise;
}

export function grains(seconds: number, perSecond: number, random: Random): AudioBuffer {
  const hiss = whiteNoise().getChannelData(0);
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  const offset = random.int(0, hiss.length);
  let level = 0;
  let nextGrain = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i >= nextGrain) {
      level = Math.max(level, 0.3 + 2.5 * random.next() ** 2);
      nextGrain = i + (random.range(0, 2) * SAMPLE_RATE) / perSecond;
    }
    samples[i] = hiss[(i + offset) % hiss.length] * level;
    level *= GRAIN_DECAY;
  }
  return bufferOf(samples);
}

/** A Karplus-Strong string. Its period is a whole number of samples, so it also says what pitch it really has. */
export function pluckedString(seconds: number, hz: number, random: Random): { buffer: AudioBuffer; hz: number } {
  const period = Math.round(SAMPLE_RATE / hz);
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + period);
  const pulse = Math.round(period * PLUCK_POSITION);
  let sum = 0;
  for (let i = 0; i <= period; i++) {
    samples[i] = (i < pulse ? 2 : 0) + random.range(-0.35, 0.35);
    if (i > 0) sum += samples[i];
  }
  // An offset would never die away, since the averaging below leaves it alone.
  for (let i = 0; i <= period; i++) samples[i] -= sum / period;
  for (let i = period + 1; i < samples.length; i++) {
    samples[i] = lerp(samples[i - period], samples[i - period - 1], STRING_DAMPING);
  }
  return { buffer: bufferOf(samples), hz: SAMPLE_RATE / (period + STRING_DAMPING) };
}

/** Random values between `low` and `high`, for a parameter to wander through. */
export function randomCurve(seconds: number, hz: number, low: number, high: number, random: Random): Samples {
  return new Float32Array(Math.ceil(seconds * hz * 2) + 2).map(() => random.range(low, high));
}

export function vibratoCurve(seconds: number, { hz, depth }: Wobble): Samples {
  const points = Math.ceil(seconds * hz * CURVE_POINTS_PER_CYCLE) + 2;
  return new Float32Array(points).map((_, i) => {
    const growth = Math.min(1, ((2 * i) / points) ** 2);
    return Math.sin((TAU * i) / CURVE_POINTS_PER_CYCLE) * depth * growth;
  });
}

export function saturationCurve(drive: number): Samples {
  const half = 128;
  return new Float32Array(2 * half + 1).map((_, i) => Math.tanh((i / half - 1) * drive));
}
