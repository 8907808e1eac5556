import type { SoundBank } from './sound-bank.ts';
import type { Recipe } from './synth/recipe.ts';

/** The loop plays in each ear at its own speed, so the sound is wide and its pattern drifts instead of repeating. */
const EARS = [
  { pan: -0.8, playbackRate: 0.97, startShare: 0 },
  { pan: 0.8, playbackRate: 1.04, startShare: 0.45 },
] as const;
/** Time constants after which a fade is inaudible. */
const FADE_OUT_SPANS = 6;
const SMALLEST_CHANGE = 0.02;
const PAN_SECONDS = 0.15;

/** A loop that lies under everything else, such as rain. It costs nothing while it is silent. */
export class Bed {
  private readonly output: GainNode;
  private readonly panner: StereoPannerNode;
  private sources: AudioBufferSourceNode[] = [];
  private level = 0;
  private pan = 0;
  private changedAt = 0;

  constructor(
    private readonly recipe: Recipe,
    private readonly fadeSeconds: number,
    private readonly bank: SoundBank,
    destination: AudioNode,
  ) {
    this.output = new GainNode(destination.context, { gain: 0 });
    this.panner = new StereoPannerNode(destination.context);
    this.output.connect(this.panner).connect(destination);
  }

  /** Call on every frame. */
  fadeTo(level: number, pan = 0): void {
    const now = this.output.context.currentTime;
    if (level > 0 && this.sources.length === 0 && !this.start()) return;
    if (Math.abs(level - this.level) > SMALLEST_CHANGE || (level === 0 && this.level > 0)) {
      this.level = level;
      this.changedAt = now;
      this.output.gain.setTargetAtTime(level, now, this.fadeSeconds);
    }
    if (Math.abs(pan - this.pan) > SMALLEST_CHANGE) {
      this.pan = pan;
      this.panner.pan.setTargetAtTime(pan, now, PAN_SECONDS);
    }
    if (level === 0 && now > this.changedAt + this.fadeSeconds * FADE_OUT_SPANS) {
      for (const source of this.sources.splice(0)) source.stop();
    }
  }

  private start(): boolean {
    const buffer = this.bank.draw(this.recipe);
    if (!buffer) return false;
    const { context } = this.output;
    this.sources = EARS.map(({ pan, playbackRate, startShare }) => {
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true });
      source.connect(new StereoPannerNode(context, { pan })).connect(this.output);
      source.start(context.currentTime, buffer.duration * startShare);
      return source;
    });
    return true;
  }
}
