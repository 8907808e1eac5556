import type { MaterialId } from '#shared/content/pieces.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import type { Surface } from '#shared/world/solid.ts';
import type { Volumes } from './mixer.ts';
import { ALL_RECIPES, type SoundId, SOUNDS } from './recipes/catalogue.ts';
import { FOOTSTEPS } from './recipes/footsteps.ts';
import { MATERIAL_SOUNDS, type MaterialAction } from './recipes/materials.ts';
import { SoundBank } from './sound-bank.ts';
import { type AudioFrame, Soundscape } from './soundscape.ts';
import { SAMPLE_RATE } from './synth/recipe.ts';

export type { SoundId };

const GESTURES = ['pointerdown', 'pointerup', 'keydown'] as const;

/** The game's sound. It stays silent until the player's first click or key, as browsers demand. */
export class GameAudio {
  private readonly random = createRandom(Date.now());
  private readonly bank = new SoundBank(this.random);
  private volumes: Volumes = { master: 1, music: 1, effects: 1 };
  private started: { context: AudioContext; soundscape: Soundscape } | undefined;

  constructor(target: EventTarget) {
    // These stay on, since a browser may suspend sound again (for a phone call, say) until the next gesture.
    for (const gesture of GESTURES) target.addEventListener(gesture, () => this.wake(), { capture: true });
    void this.bank.render(Object.values(ALL_RECIPES));
  }

  get state(): 'waiting' | 'running' | 'suspended' {
    if (!this.started) return 'waiting';
    return this.started.context.state === 'running' ? 'running' : 'suspended';
  }

  setVolumes({ master, music, effects }: Volumes): void {
    this.volumes = { master, music, effects };
    this.started?.soundscape.setVolumes(this.volumes);
  }

  /** Without `at`, the sound is the player's own and comes from no direction. */
  play(sound: SoundId, at?: Vec3): void {
    this.audible?.play(SOUNDS[sound], at);
  }

  footstep(surface: Surface | undefined, at: Vec3): void {
    this.audible?.play(FOOTSTEPS[surface ?? 'unknown'], at);
  }

  material(material: MaterialId, action: MaterialAction, at: Vec3): void {
    this.audible?.play(MATERIAL_SOUNDS[material][action], at);
  }

  update(frame: AudioFrame): void {
    this.audible?.update(frame);
  }

  /** What is played into a suspended context piles up, and would all sound at once when it resumed. */
  private get audible(): Soundscape | undefined {
    return this.state === 'running' ? this.started?.soundscape : undefined;
  }

  private wake(): void {
    // Escape, a bare modifier and the start of a touch do not count as gestures, and trying would log a warning.
    if (this.state === 'running' || !navigator.userActivation.isActive) return;
    if (!this.started) {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE });
      this.started = { context, soundscape: new Soundscape(context, this.bank, this.volumes, this.random) };
    }
    void this.started.context.resume();
  }
}
