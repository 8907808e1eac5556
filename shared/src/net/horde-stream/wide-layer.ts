import { TICK_SECONDS } from '#shared/core/ticks.ts';
import {
  isAlive,
  MONSTER_SLOTS,
  MonsterState,
  Mood,
  type MovingMonsters,
  stepAgeTicks,
} from '#shared/net/monster-columns.ts';
import { BitWriter } from './bits.ts';
import { Budget, WIDE_ALLOWANCE } from './budget.ts';
import { Change, facesMotion, MAX_LAYER_BYTES, SlotWriter, YAW_STEP_RADIANS, YAW_STEPS } from './format.ts';
import { Picture } from './picture.ts';
import {
  clearTrack,
  createTracks,
  driftSquared,
  PATCH,
  TICK,
  TRACK_SIZE,
  type Tracks,
  VX,
  VY,
  VZ,
  X,
  Y,
  Z,
} from './tracks.ts';

/** How far a track may stray before it is corrected. */
export const WIDE_TOLERANCE = 0.52;
/** The same for a facing, in steps of yaw: one that is only waiting, and one that has just changed its state or is keeping watch. */
const YAW_TOLERANCE = { waiting: 4, acting: 1 } as const;

/** Writes the layer that all viewers share: every birth, death and wound, and a rough track for every monster. */
export class WideLayer {
  readonly monsters: MovingMonsters;
  readonly picture: Picture = new Picture();
  /** The best track that there is for each monster, as of the latest patch. */
  readonly truth: Tracks = createTracks();
  /** For each slot, the latest patch on which its monster moved, or its track in the picture changed or ended. */
  readonly stirred: Int32Array = new Int32Array(MONSTER_SLOTS);
  /** No slot at or past this one is in use, in the horde or in the picture. */
  extent = 0;
  tick = 0;
  patch = 0;
  private readonly budget = new Budget(WIDE_ALLOWANCE);
  private readonly bits = new BitWriter(MAX_LAYER_BYTES);
  private readonly slots = new SlotWriter(this.bits);

  constructor(monsters: MovingMonsters) {
    this.monsters = monsters;
  }

  /** Returns what has changed since the last patch. The bytes are good until the next. */
  advance(tick: number): Uint8Array {
    const { monsters, picture, bits, slots, budget } = this;
    const extent = Math.max(this.extent, monsters.extent);
    const allowedBytes = budget.open(extent);
    let firstUnpaid = -1;
    this.tick = tick;
    this.patch++;
    slots.begin(extent);
    for (let left = extent, slot = budget.firstSlot; left > 0; left--, slot++) {
      if (slot >= extent) slot = 0;
      const changes = this.compare(slot);
      if (changes === 0) continue;
      const vital = changes === Change.Whole || (changes & Change.State && !isAlive(monsters.state[slot]));
      if (vital || bits.byteLength < allowedBytes) {
        this.adopt(slot, changes);
        slots.write(slot);
        picture.write(bits, slot, changes, tick);
      } else if (firstUnpaid < 0) {
        firstUnpaid = slot;
      }
    }
    this.extent = monsters.extent;
    budget.close(bits.byteLength, firstUnpaid);
    return slots.finish();
  }

  /** The whole picture as it stands, for a viewer who has none. */
  snapshot(): Uint8Array {
    const bits = new BitWriter(MAX_LAYER_BYTES);
    const slots = new SlotWriter(bits);
    slots.begin(0);
    for (let slot = 0; slot < this.extent; slot++) {
      if (this.picture.state[slot] === MonsterState.Free) continue;
      slots.write(slot);
      this.picture.write(bits, slot, Change.Whole, this.tick);
    }
    return slots.finish();
  }

  /** Returns how the picture of a slot differs from the monster in it. */
  private compare(slot: number): number {
    const { monsters, picture } = this;
    const state = monsters.state[slot];
    const shownState = picture.state[slot];
    if (state === MonsterState.Free) return shownState === state ? 0 : Change.State;
    const born = shownState === MonsterState.Free || monsters.generation[slot] !== picture.generation[slot];
    this.observe(slot);
    if (born) return Change.Whole;
    const mood = monsters.mood[slot];
    const sameExtras =
      mood === picture.mood[slot] &&
      monsters.strike[slot] === picture.strike[slot] &&
      monsters.afflictions[slot] === picture.afflictions[slot];
    let changes = state === shownState && sameExtras ? 0 : Change.State;
    if (driftSquared(picture.tracks, this.truth, slot) > WIDE_TOLERANCE * WIDE_TOLERANCE) changes |= Change.Track;
    if (monsters.vitality[slot] !== picture.vitality[slot]) changes |= Change.Vitality;
    const turn = (yawSteps(monsters.yaw[slot]) - picture.yawSteps[slot]) & (YAW_STEPS - 1);
    const tolerance = state === shownState && mood === Mood.None ? YAW_TOLERANCE.waiting : YAW_TOLERANCE.acting;
    const turned = turn > tolerance && turn < YAW_STEPS - tolerance;
    if (turned && !facesMotion(state, changes & Change.Track ? this.truth : picture.tracks, slot))
      changes |= Change.Yaw;
    return changes;
  }

  private observe(slot: number): void {
    const { monsters, truth, tick } = this;
    const at = slot * TRACK_SIZE;
    const stood =
      truth[at + X] === monsters.x[slot] && truth[at + Y] === monsters.y[slot] && truth[at + Z] === monsters.z[slot];
    if (!stood) this.stirred[slot] = this.patch;
    truth[at + X] = monsters.x[slot];
    truth[at + Y] = monsters.y[slot];
    truth[at + Z] = monsters.z[slot];
    truth[at + VX] = monsters.vx[slot] * TICK_SECONDS;
    truth[at + VY] = monsters.vy[slot] * TICK_SECONDS;
    truth[at + VZ] = monsters.vz[slot] * TICK_SECONDS;
    truth[at + TICK] = tick - stepAgeTicks(slot, tick);
  }

  private adopt(slot: number, changes: number): void {
    const { monsters, picture } = this;
    const whole = changes === Change.Whole;
    if (whole) {
      picture.generation[slot] = monsters.generation[slot];
      picture.kind[slot] = monsters.kind[slot];
      picture.tier[slot] = monsters.tier[slot];
      picture.elite[slot] = monsters.elite[slot];
      clearTrack(picture.tracks, slot);
    }
    if (whole || changes & Change.Track) {
      picture.correct(slot, this.truth);
      this.stirred[slot] = this.patch;
      picture.tracks[slot * TRACK_SIZE + PATCH] = this.patch;
    }
    if (whole || changes & Change.Yaw) picture.yawSteps[slot] = yawSteps(monsters.yaw[slot]);
    if (whole || changes & Change.Vitality) picture.vitality[slot] = monsters.vitality[slot];
    if (monsters.state[slot] === MonsterState.Free) this.stirred[slot] = this.patch;
    picture.state[slot] = monsters.state[slot];
    picture.mood[slot] = monsters.mood[slot];
    picture.strike[slot] = monsters.strike[slot];
    picture.afflictions[slot] = monsters.afflictions[slot];
  }
}

function yawSteps(yaw: number): number {
  return Math.floor(yaw * (1 / YAW_STEP_RADIANS) + 0.5) & (YAW_STEPS - 1);
}
