import { clamp } from '#shared/core/math.ts';
import {
  definitionIndex,
  type DrawnMonsters,
  DYING_SECONDS,
  MONSTER_SLOTS,
  MonsterState,
  Mood,
} from '#shared/net/monster-columns.ts';
import { ELITE_BIT, packBuild, packPlaying, packShowing } from '#client/art/monsters/monster-packing.ts';
import { mayBeMarked } from './horde-marks.ts';
import { HordeMotion } from './horde-motion.ts';
import type { HordeSight } from './horde-sight.ts';
import { ROLES } from './roles.ts';

/**
 * Where each number lies in a slot's entry. Its progress through its clip is `phase` plus `rate` times its state's age.
 * `height` is what its level of detail goes by, and 0 for one that is not drawn.
 */
export const Entry = {
  phase: 0,
  rate: 1,
  playing: 2,
  showing: 3,
  build: 4,
  shadowRadius: 5,
  height: 6,
  marked: 7,
  size: 8,
} as const;

/** Every monster is reviewed this often, whatever it does, and a horde as small as this on every frame. */
const ROUND = { seconds: 0.1, leastSlots: 100 } as const;
/** The small count as this tall. */
const LEAST_HEIGHT = 1.4;
const FLASH_SECONDS = 0.16;
/** The share of its dying after which a body starts to burn away. */
const BURN_FROM = 0.5;
const SIZE = { least: 0.92, spread: 0.16, perTier: 0.025 } as const;
const UNSETTLED = -1;

/**
 * All about how each monster is drawn, except its place. Little of that changes from frame to frame, so a frame reviews
 * only its share of a round, and those that have changed state or are flashing, burning or fading between clips.
 */
export class HordeRoster {
  readonly entries: Float32Array = new Float32Array(MONSTER_SLOTS * Entry.size);
  private readonly motion = new HordeMotion();
  /** By slot, the generation and the state for which its entry holds good. */
  private readonly settled = new Int32Array(MONSTER_SLOTS).fill(UNSETTLED);
  private nextInRound = 0;
  private updatedAt = -Infinity;

  /** Those out of sight wait for their review until they come into it. */
  update(monsters: DrawnMonsters, { order, count, ranges }: HordeSight, seconds: number): void {
    const { state, generation, hitAge } = monsters;
    const { settled } = this;
    this.carryOnRound(monsters.extent, seconds);
    for (let index = 0; index < count; index++) {
      const slot = order[index];
      const key = (generation[slot] << 8) | state[slot];
      if (settled[slot] === key && hitAge[slot] >= FLASH_SECONDS) continue;
      settled[slot] = this.review(monsters, slot, ranges[slot], seconds) ? key : UNSETTLED;
    }
  }

  private carryOnRound(extent: number, seconds: number): void {
    const share = (seconds - this.updatedAt) / ROUND.seconds;
    const from = this.nextInRound < extent ? this.nextInRound : 0;
    const end = from + Math.min(extent, Math.max(ROUND.leastSlots, Math.ceil(extent * Math.min(1, share))));
    this.settled.fill(UNSETTLED, from, end);
    if (end > extent) this.settled.fill(UNSETTLED, 0, end - extent);
    this.nextInRound = end > extent ? end - extent : end;
    this.updatedAt = seconds;
  }

  /** Returns whether the entry will hold good until its next turn. */
  private review(monsters: DrawnMonsters, slot: number, range: number, seconds: number): boolean {
    const { entries, motion } = this;
    const at = slot * Entry.size;
    const role = ROLES[definitionIndex(monsters, slot)];
    motion.review(monsters, slot, role, seconds);
    const state = monsters.state[slot];
    const stateAge = monsters.stateAge[slot];
    const tier = monsters.tier[slot];
    const isDying = state === MonsterState.Dying;
    const hitAge = monsters.hitAge[slot];
    const flash = hitAge < FLASH_SECONDS ? Math.min(1, 1 - hitAge / FLASH_SECONDS) : 0;
    const burnt = isDying ? clamp((stateAge / DYING_SECONDS - BURN_FROM) / (1 - BURN_FROM), 0, 1) : 0;
    const marks = (isDying ? 0 : monsters.afflictions[slot]) | (monsters.elite[slot] > 0 ? ELITE_BIT : 0);
    const { clip, progress, rate, fade, fadingRow, quirk } = motion;
    entries[at + Entry.phase] = progress - rate * stateAge;
    entries[at + Entry.rate] = rate;
    entries[at + Entry.playing] = packPlaying(clip, fadingRow, fade);
    entries[at + Entry.showing] = packShowing(flash, burnt, quirk, marks);
    entries[at + Entry.build] = packBuild((SIZE.least + SIZE.spread * quirk + SIZE.perTier * tier) * role.size, tier);
    entries[at + Entry.shadowRadius] = state === MonsterState.Leap ? 0 : role.shadowRadius * (1 - burnt);
    entries[at + Entry.height] = monsters.mood[slot] === Mood.Dormant ? 0 : Math.max(role.height, LEAST_HEIGHT);
    entries[at + Entry.marked] = mayBeMarked(monsters, slot, role, range) ? 1 : 0;
    return !isDying && flash === 0 && fade === 0;
  }
}
