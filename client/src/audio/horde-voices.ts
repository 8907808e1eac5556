import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { clamp, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { type DrawnMonsters, isAlive, MonsterState, Mood } from '#shared/net/monster-columns.ts';
import { type Listener, rightwardOf } from './hearing.ts';
import { MONSTER_VOICES, type MonsterCall, type MonsterVoice } from './recipes/monsters.ts';
import type { Effect } from './synth/recipe.ts';
import type { Voice } from './voice-pool.ts';

export const VOICED_MONSTERS = 6;
const SCAN_EVERY_SECONDS = 0.1;
/** A monster first noticed later than this into a state has missed its cue. */
const CUE_SECONDS = 0.2;
/** At this distance a monster adds half as much to the rumble as one close by. */
const RUMBLE_METRES = 35;
/** The rumble is at its loudest with this many close by. */
const FULL_RUMBLE = 300;

const VOICE_OF_KIND: readonly MonsterVoice[] = MONSTER_KINDS.map((kind) => MONSTER_VOICES[kind]);
const CALL_OF_STATE: Readonly<Record<number, MonsterCall>> = {
  [MonsterState.Dying]: 'die',
  [MonsterState.Walk]: 'chase',
  [MonsterState.WindUp]: 'windUp',
  [MonsterState.Strike]: 'strike',
  [MonsterState.Flinch]: 'flinch',
  [MonsterState.Leap]: 'leap',
  [MonsterState.Stagger]: 'stagger',
} satisfies Record<Exclude<MonsterState, typeof MonsterState.Free>, MonsterCall>;
const CALL_OF_NEW_MOOD: Readonly<Partial<Record<number, MonsterCall>>> = {
  [Mood.Wary]: 'wonder',
  [Mood.Alarmed]: 'alert',
};
/** A patroller's pauses between growls are this much shorter in a chase. */
const ALARMED_PAUSE_SHARE = 0.4;

/** A monster that is near enough to be heard on its own. It has one throat, so each call ends the one before. */
interface Speaker {
  readonly generation: number;
  readonly at: Vec3;
  /** Unset until it has been looked at once. */
  state?: number;
  mood?: number;
  nextGrowlAt: number;
  voice?: Voice;
}

function dueCall(monsters: DrawnMonsters, slot: number, speaker: Speaker, now: number): MonsterCall | undefined {
  const state = monsters.state[slot];
  const mood = monsters.mood[slot];
  const isNewState = speaker.state === undefined ? monsters.stateAge[slot] < CUE_SECONDS : state !== speaker.state;
  if (state !== MonsterState.Walk) return isNewState ? CALL_OF_STATE[state] : undefined;
  const isNewMood = speaker.mood === undefined ? monsters.moodAge[slot] < CUE_SECONDS : mood !== speaker.mood;
  if (isNewMood) return CALL_OF_NEW_MOOD[mood];
  if (now < speaker.nextGrowlAt || mood === Mood.Wary) return undefined;
  return mood === Mood.Calm ? 'patrol' : CALL_OF_STATE[state];
}

/** Gives the nearest monsters a voice each, and sums up the others as a rumble. */
export class HordeVoices {
  /** `level` is 0 to 1, and `pan` leans to the side that most of the horde is on. */
  readonly rumble: { level: number; pan: number } = { level: 0, pan: 0 };
  private readonly speakers = new Map<number, Speaker>();
  /** Nearest first. `remoteness` is 1 at the edge of the monster's range. */
  private nearest: { slot: number; remoteness: number }[] = [];
  private nextScanAt = 0;

  constructor(
    private readonly play: (effect: Effect, at: Vec3) => Voice | undefined,
    private readonly random: Random,
  ) {}

  update(monsters: DrawnMonsters | undefined, listener: Listener, now: number): void {
    if (!monsters) {
      for (const slot of this.speakers.keys()) this.dismiss(slot);
      this.rumble.level = 0;
      return;
    }
    if (now >= this.nextScanAt) {
      this.nextScanAt = now + SCAN_EVERY_SECONDS;
      this.scan(monsters, listener);
      this.chooseSpeakers(monsters, now);
    }
    for (const [slot, speaker] of this.speakers) {
      const isGone = slot >= monsters.extent || monsters.state[slot] === MonsterState.Free;
      if (isGone || monsters.generation[slot] !== speaker.generation) this.dismiss(slot);
      else this.follow(monsters, slot, speaker, now);
    }
  }

  /** The one pass over the whole horde. */
  private scan({ extent, state, mood, kind, x, y, z }: DrawnMonsters, { at, yaw }: Listener): void {
    this.nearest = [];
    let threshold = 1;
    let crowd = 0;
    let towardsX = 0;
    let towardsZ = 0;
    for (let slot = 0; slot < extent; slot++) {
      if (!isAlive(state[slot]) || mood[slot] === Mood.Dormant) continue;
      const dx = x[slot] - at.x;
      const dz = z[slot] - at.z;
      const squared = dx * dx + (y[slot] - at.y) ** 2 + dz * dz;
      const weight = 1 / (1 + squared / RUMBLE_METRES ** 2);
      const pull = weight / Math.sqrt(squared + 1);
      crowd += weight;
      towardsX += dx * pull;
      towardsZ += dz * pull;
      const remoteness = squared / VOICE_OF_KIND[kind[slot]].rangeMetres ** 2;
      if (remoteness < threshold) threshold = this.shortlist(slot, remoteness);
    }
    const unvoiced = Math.max(0, crowd - this.nearest.length);
    this.rumble.level = clamp(Math.log1p(unvoiced) / Math.log1p(FULL_RUMBLE), 0, 1);
    this.rumble.pan = rightwardOf(towardsX, towardsZ, yaw) / (crowd + 1);
  }

  /** Returns the remoteness that another monster must now beat. */
  private shortlist(slot: number, remoteness: number): number {
    const place = this.nearest.findLastIndex((other) => other.remoteness <= remoteness) + 1;
    this.nearest.splice(place, 0, { slot, remoteness });
    if (this.nearest.length > VOICED_MONSTERS) this.nearest.pop();
    return this.nearest.length === VOICED_MONSTERS ? this.nearest[VOICED_MONSTERS - 1].remoteness : 1;
  }

  private chooseSpeakers(monsters: DrawnMonsters, now: number): void {
    for (const [slot, { voice, state }] of this.speakers) {
      // One that is in mid-call stays, or its death could not silence it. So does one whose death is still to be heard.
      const isNeeded = (voice && voice.endsAt > now) || (!isAlive(monsters.state[slot]) && isAlive(state ?? 0));
      if (!isNeeded && !this.isNearest(slot)) this.speakers.delete(slot);
    }
    for (const { slot } of this.nearest) {
      if (this.speakers.has(slot)) continue;
      const [, longestPause] = VOICE_OF_KIND[monsters.kind[slot]].growlEverySeconds;
      const nextGrowlAt = now + this.random.range(0, longestPause);
      this.speakers.set(slot, { generation: monsters.generation[slot], at: vec3(), nextGrowlAt });
    }
  }

  private follow(monsters: DrawnMonsters, slot: number, speaker: Speaker, now: number): void {
    speaker.at.x = monsters.x[slot];
    speaker.at.y = monsters.y[slot];
    speaker.at.z = monsters.z[slot];
    const call = dueCall(monsters, slot, speaker, now);
    const state = (speaker.state = monsters.state[slot]);
    const mood = (speaker.mood = monsters.mood[slot]);
    if (!call || (isAlive(state) && !this.isNearest(slot))) return;
    const { calls, growlEverySeconds } = VOICE_OF_KIND[monsters.kind[slot]];
    speaker.voice?.stop();
    speaker.voice = this.play(calls[call], speaker.at);
    speaker.nextGrowlAt =
      now + this.random.range(...growlEverySeconds) * (mood === Mood.Alarmed ? ALARMED_PAUSE_SHARE : 1);
  }

  private isNearest(slot: number): boolean {
    return this.nearest.some((monster) => monster.slot === slot);
  }

  /** A death cry may outlast the body; any other call ends with its monster. */
  private dismiss(slot: number): void {
    const speaker = this.speakers.get(slot);
    if (speaker?.state !== MonsterState.Dying) speaker?.voice?.stop();
    this.speakers.delete(slot);
  }
}
