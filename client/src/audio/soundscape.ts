import { clamp, type Vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { DrawnMonsters } from '#shared/net/monster-columns.ts';
import { Ambience } from './ambience.ts';
import { Bed } from './bed.ts';
import { EffectPlayer } from './effect-player.ts';
import { HordeVoices } from './horde-voices.ts';
import { Mixer, type Volumes } from './mixer.ts';
import { Music } from './music/music.ts';
import type { Mood, ScoreId } from './music/scores.ts';
import { HORDE_RUMBLE } from './recipes/monsters.ts';
import { RUSH } from './recipes/moves.ts';
import type { Haunt } from './recipes/surroundings.ts';
import type { SoundBank } from './sound-bank.ts';
import type { Effect } from './synth/recipe.ts';

export interface AudioFrame {
  /** Seconds since the last frame. */
  readonly dt: number;
  readonly listener: Vec3;
  readonly listenerYaw: number;
  readonly mood: Mood;
  /** Unless given, the mood's own. */
  readonly score?: ScoreId;
  /** 0 to 1. */
  readonly danger: number;
  readonly raining: boolean;
  /** Under the ground, it takes the place of the weather and the wildlife. */
  readonly haunt?: Haunt;
  /** How loud the air is past the listener, 0 to 1. */
  readonly rush?: number;
  readonly monsters: DrawnMonsters | undefined;
}

const RUMBLE_FADE_SECONDS = 0.6;
const RUMBLE_WIDTH = 0.6;
const RUSH_FADE_SECONDS = 0.08;

/** All that is heard, on any context: the speakers' in the game, an offline one in tests. */
export class Soundscape {
  private readonly mixer: Mixer;
  private readonly effects: EffectPlayer;
  private readonly horde: HordeVoices;
  private readonly rumble: Bed;
  private readonly rush: Bed;
  private readonly ambience: Ambience;
  private readonly music: Music;

  constructor(
    context: BaseAudioContext,
    private readonly bank: SoundBank,
    volumes: Volumes,
    random: Random,
  ) {
    this.mixer = new Mixer(context, volumes);
    this.effects = new EffectPlayer(this.mixer, bank, random);
    this.horde = new HordeVoices((effect, at) => this.effects.play(effect, at), random);
    this.rumble = new Bed(HORDE_RUMBLE, RUMBLE_FADE_SECONDS, bank, this.mixer.effects.dry);
    this.rush = new Bed(RUSH, RUSH_FADE_SECONDS, bank, this.mixer.effects.dry);
    this.ambience = new Ambience(this.effects, random, bank, this.mixer.effects.dry);
    this.music = new Music(this.mixer.musicInput, bank, random);
  }

  setVolumes(volumes: Volumes): void {
    this.mixer.setVolumes(volumes);
  }

  play(effect: Effect, at?: Vec3): void {
    // Callers reuse their vectors, and a voice would follow this one wherever it went next.
    this.effects.play(effect, at && { x: at.x, y: at.y, z: at.z });
  }

  update(frame: AudioFrame): void {
    // Web Audio throws on a value that is not a number, and that must not cost the game its frame.
    const danger = clamp(frame.danger || 0, 0, 1);
    const listener = { at: frame.listener, yaw: frame.listenerYaw || 0 };
    this.mixer.fitReverb(this.bank);
    this.effects.update(listener);
    this.horde.update(frame.monsters, listener, this.mixer.context.currentTime);
    this.rumble.fadeTo(this.horde.rumble.level, this.horde.rumble.pan * RUMBLE_WIDTH);
    this.rush.fadeTo(frame.rush || 0);
    this.ambience.update(frame.dt, frame.listener, frame.mood, danger, frame.raining, frame.haunt);
    this.music.update(frame.dt, frame.score ?? frame.mood, danger);
  }
}
