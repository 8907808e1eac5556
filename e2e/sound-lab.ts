import { GameAudio } from '#client/audio/game-audio.ts';
import { createHorde } from '#client/audio/horde.fixture.ts';
import type { Volumes } from '#client/audio/mixer.ts';
import { ALL_RECIPES, type SoundId, SOUNDS } from '#client/audio/recipes/catalogue.ts';
import { FOOTSTEPS } from '#client/audio/recipes/footsteps.ts';
import { MATERIAL_SOUNDS } from '#client/audio/recipes/materials.ts';
import { SoundBank } from '#client/audio/sound-bank.ts';
import { type AudioFrame, Soundscape } from '#client/audio/soundscape.ts';
import { SAMPLE_RATE } from '#client/audio/synth/recipe.ts';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import { type DrawnMonsters, MonsterState } from '#shared/net/monster-columns.ts';

const FRAME_SECONDS = 0.04;
const MONSTER_STATES = Object.values(MonsterState);

export interface Levels {
  readonly peak: number;
  /** The mean level of each second, in dB below full scale, for the left and the right ear. */
  readonly secondsDb: number[][];
  /** The jump from its last sample to its first: a click, whether it loops or starts from silence. */
  readonly seam: number;
}

export interface Scenario extends Partial<Pick<AudioFrame, 'mood' | 'score' | 'danger' | 'raining'>> {
  readonly seconds: number;
  readonly volumes?: Partial<Volumes>;
  readonly monsters?: number;
  /** Takes over from `mood` halfway through. */
  readonly nextMood?: AudioFrame['mood'];
  /** Played once, at the start. */
  readonly sound?: { readonly id: SoundId; readonly at: Vec3 };
  /** Asks for every effect and a collapse of 500 pieces on every frame, all close by. */
  readonly mayhem?: boolean;
}

function measure(buffer: AudioBuffer): Levels {
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, i) => buffer.getChannelData(i));
  const secondsDb = channels.map((samples) =>
    Array.from({ length: Math.ceil(buffer.duration) }, (_, second) => {
      const stretch = samples.subarray(second * SAMPLE_RATE, (second + 1) * SAMPLE_RATE);
      return 10 * Math.log10(stretch.reduce((sum, sample) => sum + sample * sample, 0) / stretch.length);
    }),
  );
  const peaks = channels.map((samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
  return { peak: Math.max(...peaks), secondsDb, seam: Math.abs(channels[0][0] - channels[0][buffer.length - 1]) };
}

function stir(horde: DrawnMonsters, random: Random): void {
  for (let slot = 0; slot < horde.extent; slot++) {
    horde.kind[slot] = slot % MONSTER_KINDS.length;
    if (random.next() < 0.1) horde.state[slot] = random.pick(MONSTER_STATES);
  }
}

function causeMayhem(soundscape: Soundscape, random: Random): void {
  const nearby = (): Vec3 => vec3(random.range(-4, 4), 0, random.range(-4, 4));
  const materials = Object.values(MATERIAL_SOUNDS);
  for (const set of [SOUNDS, FOOTSTEPS, ...materials]) {
    for (const effect of Object.values(set)) soundscape.play(effect, nearby());
  }
  for (let piece = 0; piece < 500; piece++) soundscape.play(random.pick(materials).collapse, nearby());
}

/** Swaps the next context's speakers for a meter, and returns a check for sound on it. */
function tapSpeakers(): () => boolean {
  let meter: AnalyserNode | undefined;
  Object.defineProperty(AudioContext.prototype, 'destination', {
    get(this: AudioContext): AudioNode {
      return (meter ??= new AnalyserNode(this));
    },
  });
  const samples = new Float32Array(2048);
  return (): boolean => {
    meter?.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.005);
  };
}

/** Runs in the page: renders the game's sound without speakers, and measures it. */
class SoundLab {
  private readonly bank = new SoundBank(createRandom(1));

  async prepare(): Promise<void> {
    await this.bank.render(Object.values(ALL_RECIPES));
  }

  /** The real thing, waiting on the window and with a stray gesture from a script. It logs each change of state. */
  startGameAudio(): void {
    const audio = new GameAudio(window);
    const frame = { dt: FRAME_SECONDS, listener: vec3(), listenerYaw: 0, danger: 1, raining: true };
    const monsters = createHorde(50, 0.2);
    const hasBeenHeard = tapSpeakers();
    const logged = new Set<string>();
    dispatchEvent(new Event('pointerdown'));
    setInterval(() => {
      audio.setVolumes({ master: 0.5, music: 1, effects: 1 });
      audio.play('throw');
      audio.footstep(undefined, vec3());
      audio.material('iron', 'hit', vec3(NaN, 0, 0));
      audio.update({ ...frame, mood: 'night', monsters });
      const news = hasBeenHeard() && logged.has('running') ? 'heard' : audio.state;
      if (!logged.has(news)) console.info(news);
      logged.add(news);
    }, FRAME_SECONDS * 1000);
  }

  takes(): [name: string, take: AudioBuffer | undefined][] {
    return Object.entries(ALL_RECIPES).flatMap(([name, recipe]) =>
      Array.from({ length: recipe.takes ?? 1 }, (): [string, AudioBuffer | undefined] => [
        name,
        this.bank.draw(recipe),
      ]),
    );
  }

  measureTakes(): [name: string, levels: Levels | undefined][] {
    return this.takes().map(([name, take]) => [name, take && measure(take)]);
  }

  async render(scenario: Scenario): Promise<AudioBuffer> {
    const { seconds, mood = 'day', score, danger = 0, raining = false, sound } = scenario;
    const random = createRandom(7);
    const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
    const volumes = { master: 1, music: 1, effects: 1, ...scenario.volumes };
    const soundscape = new Soundscape(context, this.bank, volumes, random);
    const monsters = createHorde(scenario.monsters ?? 0, 0.02);
    const frame = { dt: FRAME_SECONDS, listener: vec3(), listenerYaw: 0, mood, score, danger, raining, monsters };
    if (sound) soundscape.play(SOUNDS[sound.id], sound.at);
    for (let at = 0; at < seconds - FRAME_SECONDS; at += FRAME_SECONDS) {
      void context.suspend(at).then(() => {
        stir(monsters, random);
        if (scenario.mayhem) causeMayhem(soundscape, random);
        soundscape.update(scenario.nextMood && at > seconds / 2 ? { ...frame, mood: scenario.nextMood } : frame);
        return context.resume();
      });
    }
    return context.startRendering();
  }

  async measureScenario(scenario: Scenario): Promise<Levels> {
    return measure(await this.render(scenario));
  }
}

declare global {
  var soundLab: SoundLab;
}

globalThis.soundLab = new SoundLab();
