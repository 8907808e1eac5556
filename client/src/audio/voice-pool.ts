import { type Effect, gainOfDb } from './synth/recipe.ts';

export const MAX_VOICES = 24;
const DEFAULT_MAX_VOICES = 4;
const DEFAULT_GAP_SECONDS = 0.04;
/** A play this much louder than the last ignores the gap, so a distant blow cannot hide one next to the listener. */
const GAP_BREAKING_RATIO = 2;

export interface Voice {
  readonly effect: Effect;
  /** What distance leaves of it, 0 to 1. */
  readonly gain: number;
  readonly startedAt: number;
  /** Stopping it brings this forward. */
  readonly endsAt: number;
  stop(): void;
}

/** Most sounds are loudest as they begin, so one that is nearly over counts for little. */
function audibilityOf({ effect, gain, startedAt, endsAt }: Voice, now: number): number {
  const left = (endsAt - now) / (endsAt - startedAt);
  return gainOfDb(effect.loudnessDb) * gain * left * left;
}

function leastAudible<V extends Voice>(voices: readonly V[], now: number): V {
  return voices.reduce((least, voice) => (audibilityOf(voice, now) < audibilityOf(least, now) ? voice : least));
}

/** Decides which sounds are worth a voice. A refusal is cheap, and comes before any node is made. */
export class VoicePool<V extends Voice> {
  private voices: V[] = [];
  private readonly latest = new Map<Effect, { at: number; gain: number }>();

  sounding(now: number): readonly V[] {
    this.voices = this.voices.filter((voice) => voice.endsAt > now);
    return this.voices;
  }

  /** Calls `start` if the effect may sound, having stopped a lesser voice if there was no room. */
  request(effect: Effect, gain: number, now: number, start: () => V | undefined): V | undefined {
    if (!(gain > 0) || this.isTooSoon(effect, gain, now)) return undefined;
    const rivals = this.rivalsOf(effect, now);
    if (rivals) {
      const ordinary = rivals.filter((voice) => !voice.effect.alarm);
      if (ordinary.length === 0 && !effect.alarm) return undefined;
      const victim = leastAudible(ordinary.length > 0 ? ordinary : rivals, now);
      if (!effect.alarm && audibilityOf(victim, now) >= gainOfDb(effect.loudnessDb) * gain) return undefined;
      victim.stop();
    }
    const voice = start();
    if (voice) {
      this.voices.push(voice);
      this.latest.set(effect, { at: now, gain });
    }
    return voice;
  }

  private isTooSoon(effect: Effect, gain: number, now: number): boolean {
    const latest = this.latest.get(effect);
    if (!latest || now - latest.at >= (effect.gapSeconds ?? DEFAULT_GAP_SECONDS)) return false;
    return effect.alarm === true || gain < latest.gain * GAP_BREAKING_RATIO;
  }

  /** The voices of which one would have to go, or nothing if there is room. */
  private rivalsOf(effect: Effect, now: number): readonly V[] | undefined {
    const all = this.sounding(now);
    const alike = all.filter((voice) => voice.effect === effect);
    if (alike.length >= (effect.maxVoices ?? DEFAULT_MAX_VOICES)) return alike;
    return all.length >= MAX_VOICES ? all : undefined;
  }
}
