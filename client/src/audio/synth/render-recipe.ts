import { createRandom, type Random } from '#shared/core/random.ts';
import { connectStrand, secondsOf, type Strand } from './layer-graph.ts';
import { gainOfDb, type Layer, type Recipe, SAMPLE_RATE } from './recipe.ts';
import { bufferOf, type Samples } from './waveforms.ts';

const LOUDNESS_WINDOW = SAMPLE_RATE / 10;
/** Ears and laptop speakers make little of deep bass, so loudness is measured above about 100 Hz. */
const BASS_ROLL_OFF = 0.02;
const LOOP_OVERLAP = SAMPLE_RATE;
/** Nodes are built on the main thread, which is handed back after this long so that no frame has to wait. */
const SLICE_MS = 2;

function strandsOf(layer: Layer, pitch: number, random: Random): Strand[] {
  const { at = 0, gain, scatter } = layer;
  if (!scatter) return [{ layer, at, pitch, gain }];
  return Array.from({ length: scatter.count }, (_, i) => {
    const progress = (i + random.next()) / scatter.count;
    return {
      layer,
      at: at + progress * scatter.seconds,
      pitch: pitch * 2 ** (scatter.octaves * random.range(-0.5, 0.5)),
      gain: gain * random.range(0.5, 1) * (1 - progress * scatter.fade),
    };
  });
}

function measureLoudness(samples: Samples): number {
  const energies = new Float32Array(LOUDNESS_WINDOW);
  let bass = 0;
  let sum = 0;
  let loudest = 0;
  for (let i = 0; i < samples.length; i++) {
    bass += (samples[i] - bass) * BASS_ROLL_OFF;
    const energy = (samples[i] - bass) ** 2;
    sum += energy - energies[i % LOUDNESS_WINDOW];
    energies[i % LOUDNESS_WINDOW] = energy;
    if (sum > loudest) loudest = sum;
  }
  return Math.sqrt(loudest / LOUDNESS_WINDOW);
}

/** Fades what follows the loop's end into its beginning, at equal power. */
function closeLoop(samples: Samples): Samples {
  const length = samples.length - LOOP_OVERLAP;
  for (let i = 0; i < LOOP_OVERLAP; i++) {
    const share = i / LOOP_OVERLAP;
    samples[i] = samples[i] * Math.sqrt(share) + samples[length + i] * Math.sqrt(1 - share);
  }
  return samples.subarray(0, length);
}

/** Renders one take, off the main thread. A seed always gives the same take. */
export async function renderRecipe(recipe: Recipe, seed: number): Promise<AudioBuffer> {
  const random = createRandom(seed);
  const pitch = 2 ** (((recipe.varyCents ?? 0) * random.range(-1, 1)) / 1200);
  const strands = recipe.layers.flatMap((layer) => strandsOf(layer, pitch, random));
  const length = recipe.loopSeconds
    ? recipe.loopSeconds * SAMPLE_RATE + LOOP_OVERLAP
    : Math.max(...strands.map(({ layer, at }) => at + secondsOf(layer))) * SAMPLE_RATE;

  const context = new OfflineAudioContext(1, Math.ceil(length), SAMPLE_RATE);
  let sliceEndsAt = performance.now() + SLICE_MS;
  for (const strand of strands) {
    connectStrand(context, strand, random);
    if (performance.now() < sliceEndsAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEndsAt = performance.now() + SLICE_MS;
  }
  const rendered = (await context.startRendering()).getChannelData(0);

  const samples = recipe.loopSeconds ? closeLoop(rendered) : rendered;
  const scale = gainOfDb(recipe.loudnessDb) / measureLoudness(samples);
  for (let i = 0; i < samples.length; i++) samples[i] *= scale;
  return bufferOf(samples);
}
