import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { type DrawnMonsters, MONSTER_SLOTS, MonsterState, Mood } from '#shared/net/monster-columns.ts';
import { MONSTER_LOOKS } from '#client/art/monsters/looks.ts';
import { type Motion, MOTIONS } from '#client/art/monsters/monster-look.ts';
import { ROWS_PER_CLIP } from '#client/art/rig/bake.ts';

const MOTION_OF_STATE: Readonly<Record<MonsterState, Motion>> = {
  [MonsterState.Free]: 'idle',
  [MonsterState.Dying]: 'die',
  [MonsterState.Walk]: 'run',
  [MonsterState.WindUp]: 'windUp',
  [MonsterState.Strike]: 'strike',
  [MonsterState.Flinch]: 'flinch',
  [MonsterState.Leap]: 'leap',
};

const [IDLE, WALK, RUN, EMERGE] = (['idle', 'walk', 'run', 'emerge'] as const).map((motion) => MOTIONS.indexOf(motion));
/** How a monster stands, by its mood. */
const STANDING: Readonly<Record<number, number>> = {
  [Mood.Calm]: MOTIONS.indexOf('watch'),
  [Mood.Wary]: MOTIONS.indexOf('peer'),
};
const STATE_MOTIONS = Uint8Array.from(Object.values(MOTION_OF_STATE), (motion) => MOTIONS.indexOf(motion));
const LOOKS = MONSTER_KINDS.map((kind) => MONSTER_LOOKS[kind]);
/** Plays a second, by kind and then motion. */
const RATES = Float32Array.from(LOOKS.flatMap(({ clips }) => MOTIONS.map((motion) => 1 / clips[motion].seconds)));
const MOTION_COUNT = MOTIONS.length;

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
      const kind = monsters.kind[slot];
      const motion = this.choose(monsters, slot);
      const rate = RATES[kind * MOTION_COUNT + motion];
      if (motion !== this.motion[slot]) {
        this.motion[slot] = motion;
        fadingRow[slot] = row[slot];
        fade[slot] = 1;
      }
      let progress: number;
      if (motion <= RUN) {
        const { strides } = LOOKS[kind];
        const turned =
          cycle[slot] +
          dt * (motion < WALK ? rate : monsters.speed[slot] / (motion === WALK ? strides.walk : strides.run));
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

  private choose(monsters: DrawnMonsters, slot: number): number {
    const state = monsters.state[slot];
    if (state !== MonsterState.Walk) return STATE_MOTIONS[state];
    if (monsters.age[slot] * RATES[monsters.kind[slot] * MOTION_COUNT + EMERGE] < 1) return EMERGE;
    const speed = monsters.speed[slot];
    const current = this.motion[slot];
    if (speed > GAIT.runFrom * (current === RUN ? GAIT.hold : 1)) return RUN;
    return speed > GAIT.walkFrom * (current === WALK ? GAIT.hold : 1) ? WALK : (STANDING[monsters.mood[slot]] ?? IDLE);
  }
}
