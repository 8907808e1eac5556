import { directionOf, pointAlong, TAU, type Vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { Bed } from './bed.ts';
import type { EffectPlayer } from './effect-player.ts';
import type { Mood } from './music/scores.ts';
import { type BedId, BEDS, type Haunt, HAUNT_SCENES, RAIN_SCENE, SCENES } from './recipes/surroundings.ts';
import type { SoundBank } from './sound-bank.ts';

const FADE_SECONDS = 1.5;
const CALL_DISTANCE_METRES = [12, 24] as const;
const CALL_PITCH = 0.4;

/** Weather and wildlife: looping beds, and now and then a call from somewhere around. */
export class Ambience {
  private readonly beds: ReadonlyMap<BedId, Bed>;
  private secondsToCall = 4;

  constructor(
    private readonly effects: EffectPlayer,
    private readonly random: Random,
    bank: SoundBank,
    destination: AudioNode,
  ) {
    const names = ['wind', 'insects', 'rain', 'depths', 'brew', 'fire'] as const;
    this.beds = new Map(names.map((name) => [name, new Bed(BEDS[name], FADE_SECONDS, bank, destination)]));
  }

  update(dt: number, listener: Vec3, mood: Mood, danger: number, raining: boolean, haunt?: Haunt): void {
    const scene = haunt ? HAUNT_SCENES[haunt] : raining ? RAIN_SCENE : SCENES[mood];
    // Animals go quiet when a fight comes near, and weather does not care.
    const calm = 1 - danger;
    for (const [name, bed] of this.beds) bed.fadeTo((scene.weather[name] ?? 0) + (scene.wildlife[name] ?? 0) * calm);

    this.secondsToCall -= raining ? dt : dt * calm;
    if (this.secondsToCall > 0) return;
    this.secondsToCall = this.random.range(...scene.callEverySeconds);
    const direction = directionOf(this.random.range(0, TAU), CALL_PITCH);
    const at = pointAlong(listener, direction, this.random.range(...CALL_DISTANCE_METRES));
    this.effects.play(this.random.pick(scene.calls), at);
  }
}
