import type { Random } from '#shared/core/random.ts';
import { type Layer, SAMPLE_RATE, type Sweep } from './recipe.ts';
import { grains, pluckedString, randomCurve, saturationCurve, vibratoCurve, whiteNoise } from './waveforms.ts';

const DEFAULT_ATTACK_SECONDS = 0.002;
const SILENCE = 0.001;
const FORMANT_Q = 5;
/** Each formant is this much weaker than the one below it. */
const FORMANT_FALLOFF = 0.75;
const HIGHEST_HZ = SAMPLE_RATE * 0.45;

/** One playing of a layer. */
export interface Strand {
  readonly layer: Layer;
  readonly at: number;
  /** Multiplies every frequency. */
  readonly pitch: number;
  readonly gain: number;
}

export function secondsOf({ attack = DEFAULT_ATTACK_SECONDS, hold = 0, decay }: Layer): number {
  return attack + hold + decay;
}

/** The second half of a decay is too quiet to carry a change of pitch. */
function audibleSeconds(layer: Layer): number {
  return secondsOf(layer) - layer.decay / 2;
}

function stopsOf(sweep: Sweep): readonly number[] {
  return typeof sweep === 'number' ? [sweep] : sweep;
}

function follow(param: AudioParam, sweep: Sweep, scale: number, at: number, seconds: number): void {
  const [first, ...rest] = stopsOf(sweep).map((hz) => Math.min(hz * scale, HIGHEST_HZ));
  param.value = first;
  if (rest.length > 0) param.setValueAtTime(first, at);
  rest.forEach((hz, i) => param.exponentialRampToValueAtTime(hz, at + (seconds * (i + 1)) / rest.length));
}

/** The strand's raw sound, on the node that sets its pitch. */
function startSource(
  context: BaseAudioContext,
  { layer, at, pitch }: Strand,
  random: Random,
): AudioNode & { detune: AudioParam } {
  const seconds = secondsOf(layer);
  const glide = layer.glide ?? audibleSeconds(layer);
  const firstHz = stopsOf(layer.hz)[0] * pitch;

  if (layer.wave === 'noise' || layer.wave === 'grains') {
    const q = layer.q ?? 1;
    const buffer = layer.wave === 'noise' ? whiteNoise() : grains(seconds, layer.grainsPerSecond ?? 100, random);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    source.start(at, layer.wave === 'noise' ? random.range(0, buffer.duration) : 0);
    source.stop(at + seconds);
    // A narrow band passes little, so it is made up to about a sine's level and gains mean the same for every wave.
    const makeUp = new GainNode(context, { gain: Math.sqrt((SAMPLE_RATE * q) / (3 * firstHz)) });
    const band = new BiquadFilterNode(context, { type: 'bandpass', Q: q });
    follow(band.frequency, layer.hz, pitch, at, glide);
    source.connect(makeUp).connect(band);
    return band;
  }

  let source: AudioBufferSourceNode | OscillatorNode;
  if (layer.wave === 'string') {
    const { buffer, hz } = pluckedString(seconds, firstHz, random);
    source = new AudioBufferSourceNode(context, { buffer });
    follow(source.playbackRate, layer.hz, pitch / hz, at, glide);
  } else {
    source = new OscillatorNode(context, { type: layer.wave });
    follow(source.frequency, layer.hz, pitch, at, glide);
  }
  source.start(at);
  source.stop(at + seconds);
  return source;
}

function shapeTone(input: AudioNode, { layer, at, pitch }: Strand): AudioNode {
  const { context } = input;
  let output = input;
  if (layer.drive) output = output.connect(new WaveShaperNode(context, { curve: saturationCurve(layer.drive) }));
  if (layer.formants) {
    const mouth = new GainNode(context, { gain: FORMANT_Q / 2 });
    for (const [i, formant] of layer.formants.entries()) {
      const resonance = new BiquadFilterNode(context, { type: 'bandpass', Q: FORMANT_Q });
      follow(resonance.frequency, formant, pitch, at, audibleSeconds(layer));
      const share = new GainNode(context, { gain: FORMANT_FALLOFF ** i });
      output.connect(resonance).connect(share).connect(mouth);
    }
    output = mouth;
  }
  if (layer.lowpass) {
    const lowpass = new BiquadFilterNode(context, { type: 'lowpass', Q: 0 });
    follow(lowpass.frequency, layer.lowpass, pitch, at, audibleSeconds(layer));
    output = output.connect(lowpass);
  }
  return output;
}

function shapeLevel(input: AudioNode, { layer, at, gain }: Strand, random: Random): AudioNode {
  const { attack = DEFAULT_ATTACK_SECONDS, hold = 0, flutter } = layer;
  const seconds = secondsOf(layer);
  const envelope = new GainNode(input.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(gain, at + attack);
  envelope.gain.setValueAtTime(gain, at + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(gain * SILENCE, at + seconds);
  input.connect(envelope);
  if (!flutter) return envelope;
  const dips = new GainNode(input.context);
  dips.gain.setValueCurveAtTime(randomCurve(seconds, flutter.hz, 1 - flutter.depth, 1, random), at, seconds);
  return envelope.connect(dips);
}

/** Builds the nodes that play one strand into the context's destination. */
export function connectStrand(context: BaseAudioContext, strand: Strand, random: Random): void {
  const { vibrato, waver } = strand.layer;
  const seconds = secondsOf(strand.layer);
  const source = startSource(context, strand, random);
  const cents = vibrato
    ? vibratoCurve(seconds, vibrato)
    : waver && randomCurve(seconds, waver.hz, -waver.depth, waver.depth, random);
  if (cents) source.detune.setValueCurveAtTime(cents, strand.at, seconds);
  shapeLevel(shapeTone(source, strand), strand, random).connect(context.destination);
}
