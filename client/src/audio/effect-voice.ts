import type { Vec3 } from '#shared/core/math.ts';
import type { Heard } from './hearing.ts';
import type { Bus } from './mixer.ts';
import type { Effect } from './synth/recipe.ts';
import type { Voice } from './voice-pool.ts';

const DEFAULT_REVERB = 0.15;
/** Cutting a wave dead would click. */
const RELEASE_SECONDS = 0.03;
const STEERING_SECONDS = 0.03;

/** One play of an effect. */
export interface Performance {
  readonly effect: Effect;
  readonly buffer: AudioBuffer;
  readonly rate: number;
  readonly volume: number;
  /** Read again while it plays, so that a sound can follow what makes it. */
  readonly at: Vec3 | undefined;
}

/** The nodes of one sounding effect. */
export class EffectVoice implements Voice {
  readonly effect: Effect;
  readonly at: Vec3 | undefined;
  readonly startedAt: number;
  endsAt: number;
  gain: number;
  private readonly volume: number;
  private readonly source: AudioBufferSourceNode;
  private readonly muffle: BiquadFilterNode;
  private readonly level: GainNode;
  private readonly panner: StereoPannerNode;

  constructor(bus: Bus, { effect, buffer, rate, volume, at }: Performance, heard: Heard) {
    const { context } = bus.dry;
    this.effect = effect;
    this.at = at;
    this.volume = volume;
    this.gain = heard.gain;
    this.startedAt = context.currentTime;
    this.endsAt = this.startedAt + buffer.duration / rate;

    this.source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    this.muffle = new BiquadFilterNode(context, { type: 'lowpass', frequency: heard.cutoffHz, Q: -3 });
    // Otherwise the filter is worked out afresh for every sample while it moves.
    this.muffle.frequency.automationRate = 'k-rate';
    this.level = new GainNode(context, { gain: heard.gain * volume });
    this.panner = new StereoPannerNode(context, { pan: heard.pan });
    // Echoes fall off more slowly than the direct sound, which is much of how distance is heard.
    const send = new GainNode(context, { gain: (effect.reverb ?? DEFAULT_REVERB) * (2 - heard.gain) });
    this.source.connect(this.muffle).connect(this.level).connect(this.panner).connect(bus.dry);
    this.level.connect(send).connect(bus.wet);
    this.source.addEventListener('ended', () => {
      this.panner.disconnect();
      send.disconnect();
    });
    this.source.start(this.startedAt);
  }

  steer(heard: Heard): void {
    const now = this.source.context.currentTime;
    this.gain = heard.gain;
    this.level.gain.setTargetAtTime(heard.gain * this.volume, now, STEERING_SECONDS);
    this.panner.pan.setTargetAtTime(heard.pan, now, STEERING_SECONDS);
    this.muffle.frequency.setTargetAtTime(heard.cutoffHz, now, STEERING_SECONDS);
  }

  stop(): void {
    const now = this.source.context.currentTime;
    if (this.endsAt <= now) return;
    this.endsAt = now;
    this.level.gain.setTargetAtTime(0, now, RELEASE_SECONDS / 5);
    this.source.stop(now + RELEASE_SECONDS);
  }
}
