import {
  Affliction,
  definitionIndex,
  type DrawnMonsters,
  MONSTER_SLOTS,
  MonsterState,
  Mood,
} from '#shared/net/monster-columns.ts';
import { type Motion, MOTIONS } from '#client/art/monsters/monster-look.ts';
import { ROWS_PER_CLIP } from '#client/art/rig/bake.ts';
import { type Role, ROLES } from './roles.ts';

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

/** Chooses each monster's clip and its place in it, and fades from one clip to the next. All are by slot. */
export class HordeMotion {
  /** Of the baked texture. */
  readonly row: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly fadingRow: Float32Array = new Float32Array(MONSTER_SLOTS);
  /** The share of the pose that still comes from `fadingRow`. */
  readonly fade: Float32Array = new Float32Array(MONSTER_SLOTS);
  /** From 0 to 1, and fixed for a monster's life. */
  readonly quirk: Float32Array = new Float32Array(MONSTER_SLOTS);
  private readonly motion = new Uint8Array(MONSTER_SLOTS);
  private readonly cycle = new Float32Array(MONSTER_SLOTS);
  private readonly generation = new Int32Array(MONSTER_SLOTS).fill(-1);
  private readonly seenAt = new Float64Array(MONSTER_SLOTS);

  /** Brings the first `count` of `slots` up to the time `seconds`. */
  advance(monsters: DrawnMonsters, slots: Uint16Array, count: number, seconds: number): void {
    const { row, fadingRow, fade, cycle, seenAt } = this;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      if (this.generation[slot] !== monsters.generation[slot]) this.admit(slot, monsters.generation[slot]);
      const dt = Math.max(0, Math.min(seconds - seenAt[slot], STALE_SECONDS));
      const role = ROLES[definitionIndex(monsters, slot)];
      const motion = this.choose(monsters, slot, role);
      const rate = role.rates[motion];
      if (motion !== this.motion[slot]) {
        this.motion[slot] = motion;
        fadingRow[slot] = row[slot];
        fade[slot] = 1;
      }
      let progress: number;
      if (motion <= RUN) {
        const { strides } = role.look;
        const stride = motion < WALK ? undefined : motion === WALK ? strides?.walk : strides?.run;
        const turned = cycle[slot] + dt * (stride ? monsters.speed[slot] / (stride * role.size) : rate);
        progress = cycle[slot] = turned - Math.floor(turned);
      } else {
        progress = Math.min(1, (motion === EMERGE ? monsters.age[slot] : monsters.stateAge[slot]) * rate);
      }
      row[slot] = motion * ROWS_PER_CLIP + progress * (ROWS_PER_CLIP - 1);
      fade[slot] = Math.max(0, fade[slot] - dt / FADE_SECONDS);
      seenAt[slot] = seconds;
    }
  }

  private admit(slot: number, generation: number): void {
    this.generation[slot] = generation;
    this.quirk[slot] = this.cycle[slot] = (slot * 0.618034 + generation * 0.414214) % 1;
    this.motion[slot] = IDLE;
    this.seenAt[slot] = -Infinity;
  }

  private choose(monsters: DrawnMonsters, slot: number, { rates }: Role): number {
    const state = monsters.state[slot];
    if (state !== MonsterState.Walk) {
      const blow = MOTIONS.length + monsters.strike[slot] * 2 + Number(state === MonsterState.Strike);
      return STATE_MOTIONS[state] < 0 ? blow : STATE_MOTIONS[state];
    }
    if (monsters.age[slot] * rates[EMERGE] < 1) return EMERGE;
    if (monsters.afflictions[slot] & Affliction.fear) return FEAR;
    const speed = monsters.speed[slot];
    const current = this.motion[slot];
    if (speed > GAIT.runFrom * (current === RUN ? GAIT.hold : 1)) return RUN;
    return speed > GAIT.walkFrom * (current === WALK ? GAIT.hold : 1) ? WALK : (STANDING[monsters.mood[slot]] ?? IDLE);
  }
}
