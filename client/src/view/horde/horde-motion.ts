import { Affliction, type DrawnMonsters, MONSTER_SLOTS, MonsterState, Mood } from '#shared/net/monster-columns.ts';
import { type Motion, MOTIONS } from '#client/art/monsters/monster-look.ts';
import { LAST_LOOP } from '#client/art/monsters/monster-packing.ts';
import { ROWS_PER_CLIP } from '#client/art/rig/bake.ts';
import type { Role } from './roles.ts';

const [IDLE, FEAR, WALK, RUN, EMERGE] = (['idle', 'fear', 'walk', 'run', 'emerge'] as const).map((motion) =>
  MOTIONS.indexOf(motion),
);
/** The states that have one motion each. */
const MOTION_OF_STATE: Readonly<Record<number, Motion>> = {
  [MonsterState.Dying]: 'die',
  [MonsterState.Flinch]: 'flinch',
  [MonsterState.Leap]: 'leap',
  [MonsterState.Stagger]: 'stagger',
};
const STATE_MOTIONS = Int8Array.from(Object.values(MonsterState), (state) => MOTIONS.indexOf(MOTION_OF_STATE[state]));
/** How a monster stands, by its mood. */
const STANDING: Readonly<Record<number, number>> = {
  [Mood.Calm]: MOTIONS.indexOf('watch'),
  [Mood.Wary]: MOTIONS.indexOf('peer'),
};

/** Metres a second at which each gait starts. It carries on down to a share of that, so that it never flickers. */
const GAIT = { walkFrom: 0.4, runFrom: 1.9, hold: 0.75 } as const;
const FADE_SECONDS = 0.12;
/** A monster that was out of sight for longer than this has no pose worth fading from. */
const STALE_SECONDS = 0.25;

/** Where each number lies in what is kept of a slot's last review. */
const Kept = {
  generation: 0,
  clip: 1,
  progress: 2,
  rate: 3,
  stateAge: 4,
  fadingRow: 5,
  fade: 6,
  seenAt: 7,
  size: 8,
} as const;

function rowOf(clip: number, progress: number): number {
  return clip * ROWS_PER_CLIP + (clip <= LAST_LOOP ? fraction(progress) : Math.min(1, progress)) * (ROWS_PER_CLIP - 1);
}

function fraction(value: number): number {
  return value - Math.floor(value);
}

function rateOf({ rates, walkStride, runStride }: Role, clip: number, speed: number): number {
  const stride = clip === WALK ? walkStride : clip === RUN ? runStride : 0;
  return stride > 0 ? speed / stride : rates[clip];
}

/** Chooses each monster's clip and its place in it, and fades from one clip to the next. */
export class HordeMotion {
  /** These are all of the monster last reviewed. */
  clip = 0;
  /** From 0 to 1 through the clip, and how much that grows with each second of its state's age. */
  progress = 0;
  rate = 0;
  /** Of the baked texture. */
  fadingRow = 0;
  /** The share of the pose that still comes from `fadingRow`. */
  fade = 0;
  /** From 0 to 1, and fixed for a monster's life. */
  quirk = 0;
  private readonly kept = new Float64Array(MONSTER_SLOTS * Kept.size).fill(-1);

  review(monsters: DrawnMonsters, slot: number, role: Role, seconds: number): void {
    const { kept } = this;
    const at = slot * Kept.size;
    const generation = monsters.generation[slot];
    const stateAge = monsters.stateAge[slot];
    const isKnown = kept[at + Kept.generation] === generation;
    const since = isKnown ? Math.max(0, seconds - kept[at + Kept.seenAt]) : STALE_SECONDS;
    const before = isKnown ? kept[at + Kept.clip] | 0 : EMERGE;
    // A state's age keeps the horde's own time, which stops in a pause, but it starts again with each state.
    const aged = stateAge - kept[at + Kept.stateAge];
    const reached = kept[at + Kept.progress] + kept[at + Kept.rate] * (aged >= 0 ? aged : since);
    const clip = this.choose(monsters, slot, role, before);
    const rate = rateOf(role, clip, monsters.speed[slot]);
    this.quirk = fraction(slot * 0.618034 + generation * 0.414214);
    if (clip <= LAST_LOOP) this.progress = before <= LAST_LOOP ? fraction(reached) : this.quirk;
    else this.progress = Math.min(1, (clip === EMERGE ? monsters.age[slot] : stateAge) * rate);
    const fades = clip !== before && since < STALE_SECONDS;
    if (fades) kept[at + Kept.fadingRow] = rowOf(before, reached);
    this.fadingRow = Math.max(0, kept[at + Kept.fadingRow]);
    this.fade = kept[at + Kept.fade] = fades ? 1 : Math.max(0, kept[at + Kept.fade] - since / FADE_SECONDS);
    this.clip = kept[at + Kept.clip] = clip;
    this.rate = kept[at + Kept.rate] = rate;
    kept[at + Kept.generation] = generation;
    kept[at + Kept.progress] = this.progress;
    kept[at + Kept.stateAge] = stateAge;
    kept[at + Kept.seenAt] = seconds;
  }

  private choose(monsters: DrawnMonsters, slot: number, { rates }: Role, current: number): number {
    const state = monsters.state[slot];
    if (state !== MonsterState.Walk) {
      const blow = MOTIONS.length + monsters.strike[slot] * 2 + Number(state === MonsterState.Strike);
      return STATE_MOTIONS[state] < 0 ? blow : STATE_MOTIONS[state];
    }
    if (monsters.age[slot] * rates[EMERGE] < 1) return EMERGE;
    if (monsters.afflictions[slot] & Affliction.fear) return FEAR;
    const speed = monsters.speed[slot];
    if (speed > GAIT.runFrom * (current === RUN ? GAIT.hold : 1)) return RUN;
    return speed > GAIT.walkFrom * (current === WALK ? GAIT.hold : 1) ? WALK : (STANDING[monsters.mood[slot]] ?? IDLE);
  }
}
