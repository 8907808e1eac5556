import { clamp } from '#shared/core/math.ts';
import { HALL } from './recipes/surroundings.ts';
import type { SoundBank } from './sound-bank.ts';
import { gainOfDb } from './synth/recipe.ts';
import { bufferOf } from './synth/waveforms.ts';

/** Each from 0 to 1. */
export interface Volumes {
  readonly master: number;
  readonly music: number;
  readonly effects: number;
}

export interface Bus {
  readonly dry: GainNode;
  /** Leads to the reverb. */
  readonly wet: GainNode;
}

const LIMITER: DynamicsCompressorOptions = { threshold: -9, knee: 0, ratio: 20, attack: 0.001, release: 0.2 };
/** The browser's compressor adds about 5 dB of its own at these settings. This takes some back, for overshoot. */
const TRIM_DB = -2.5;
const REVERB_RETURN = 2;
const MUSIC_REVERB = 0.45;
const DUCKED_GAIN = 0.3;
const SLIDER_SECONDS = 0.03;

/** Ears hear ratios, so a slider that is linear in gain does all its work near the bottom. */
function gainOfSlider(position: number): number {
  return Number.isFinite(position) ? clamp(position, 0, 1) ** 2 : 0;
}

/** Music and effects, a reverb that they share, and a limiter before the master volume. */
export class Mixer {
  readonly effects: Bus;
  readonly musicInput: GainNode;
  private readonly music: GainNode;
  private readonly master: GainNode;
  private readonly reverb: ConvolverNode;

  constructor(
    readonly context: BaseAudioContext,
    volumes: Volumes,
  ) {
    const createGain = (gain = 1): GainNode => new GainNode(context, { gain });
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    this.master = createGain(gainOfSlider(volumes.master));
    limiter
      .connect(createGain(gainOfDb(TRIM_DB)))
      .connect(this.master)
      .connect(context.destination);

    this.reverb = new ConvolverNode(context);
    this.reverb.connect(createGain(REVERB_RETURN)).connect(limiter);

    this.effects = { dry: createGain(gainOfSlider(volumes.effects)), wet: createGain(gainOfSlider(volumes.effects)) };
    this.effects.dry.connect(limiter);
    this.effects.wet.connect(this.reverb);

    this.musicInput = createGain();
    this.music = createGain(gainOfSlider(volumes.music));
    this.musicInput.connect(this.music).connect(limiter);
    this.music.connect(createGain(MUSIC_REVERB)).connect(this.reverb);
  }

  setVolumes({ master, music, effects }: Volumes): void {
    const slide = (node: GainNode, position: number): void => {
      node.gain.setTargetAtTime(gainOfSlider(position), this.context.currentTime, SLIDER_SECONDS);
    };
    slide(this.master, master);
    slide(this.music, music);
    slide(this.effects.dry, effects);
    slide(this.effects.wet, effects);
  }

  /** Switches the reverb on once its echo has been rendered: one take for each ear. */
  fitReverb(bank: SoundBank): void {
    if (this.reverb.buffer) return;
    const left = bank.draw(HALL);
    const right = bank.draw(HALL);
    if (left && right) this.reverb.buffer = bufferOf(left.getChannelData(0), right.getChannelData(0));
  }

  duckMusic(seconds: number): void {
    const now = this.context.currentTime;
    const { gain } = this.musicInput;
    gain.cancelScheduledValues(now);
    gain.setTargetAtTime(DUCKED_GAIN, now, 0.1);
    gain.setTargetAtTime(1, now + seconds, 1);
  }
}
