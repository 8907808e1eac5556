import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { EffectVoice } from './effect-voice.ts';
import { hear, type Heard, HEARD_DIRECTLY, type Listener } from './hearing.ts';
import type { Mixer } from './mixer.ts';
import type { SoundBank } from './sound-bank.ts';
import type { Effect } from './synth/recipe.ts';
import { type Voice, VoicePool } from './voice-pool.ts';

const DEFAULT_RANGE_METRES = 40;
const QUIETEST_ALARM = 0.5;
/** An effect whose pitch varies also varies in level, down to this. */
const SOFTEST_VARIATION = 0.75;
const STEER_EVERY_SECONDS = 0.05;

/** Plays effects around a listener, as far as the pool of voices allows. */
export class EffectPlayer {
  private readonly pool = new VoicePool<EffectVoice>();
  private listener: Listener = { at: vec3(), yaw: 0 };
  private nextSteerAt = 0;

  constructor(
    private readonly mixer: Mixer,
    private readonly bank: SoundBank,
    private readonly random: Random,
  ) {}

  /** The voice follows `at` for as long as it sounds. */
  play(effect: Effect, at?: Vec3): Voice | undefined {
    const heard = this.hear(effect, at);
    return this.pool.request(effect, heard.gain, this.mixer.context.currentTime, () => {
      const buffer = this.bank.draw(effect);
      if (!buffer) return undefined;
      if (effect.duckSeconds) this.mixer.duckMusic(effect.duckSeconds);
      const { varyCents = 0 } = effect;
      const rate = 2 ** ((varyCents * this.random.range(-1, 1)) / 1200);
      const volume = varyCents > 0 ? this.random.range(SOFTEST_VARIATION, 1) : 1;
      return new EffectVoice(this.mixer.effects, { effect, buffer, rate, volume, at }, heard);
    });
  }

  update(listener: Listener): void {
    this.listener = listener;
    const now = this.mixer.context.currentTime;
    if (now < this.nextSteerAt) return;
    this.nextSteerAt = now + STEER_EVERY_SECONDS;
    for (const voice of this.pool.sounding(now)) {
      if (!voice.at) continue;
      const heard = this.hear(voice.effect, voice.at);
      if (Number.isFinite(heard.gain + heard.pan)) voice.steer(heard);
    }
  }

  private hear(effect: Effect, at: Vec3 | undefined): Heard {
    if (!at) return HEARD_DIRECTLY;
    const heard = hear(this.listener, at, effect.rangeMetres ?? DEFAULT_RANGE_METRES);
    return effect.alarm ? { ...heard, gain: Math.max(heard.gain, QUIETEST_ALARM) } : heard;
  }
}
