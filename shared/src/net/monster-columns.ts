import { ALL_MONSTERS, MAX_MONSTERS, MONSTER_KINDS, type MonsterDefinition } from '#shared/content/monsters.ts';

/** Slots in the pool: room for a full horde and for the dying, who keep their slot while they fall. */
export const MONSTER_SLOTS: number = MAX_MONSTERS + 1024;

export const MonsterState = {
  Free: 0,
  Dying: 1,
  Walk: 2,
  WindUp: 3,
  Strike: 4,
  Flinch: 5,
  Leap: 6,
  Stagger: 7,
} as const;
export type MonsterState = (typeof MonsterState)[keyof typeof MonsterState];

/**
 * What a patroller knows of the players: nothing, that something is amiss, or whom to chase. It is dormant, and neither
 * seen nor heard, while its ground is not loaded. Other monsters have no mood.
 */
export const Mood = { None: 0, Calm: 1, Wary: 2, Alarmed: 3, Dormant: 4 } as const;

/** The bits of the `afflictions` column. */
export const Affliction = { fear: 1, rupture: 2, slow: 4 } as const;
export type AfflictionKind = keyof typeof Affliction;

/** How long a dead monster keeps its slot. */
export const DYING_SECONDS = 0.8;

export function isAlive(state: number): boolean {
  return state > MonsterState.Dying;
}

/** What anyone may know of the horde, by slot. The server's pool and a client's copy of it both have this shape. */
export interface MonsterColumns {
  /** No slot at or past this one is in use. */
  readonly extent: number;
  /** Of the feet. */
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly z: Float32Array;
  readonly yaw: Float32Array;
  readonly state: Uint8Array;
  readonly mood: Uint8Array;
  /** An index into `MONSTER_KINDS`. */
  readonly kind: Uint8Array;
  /** 0 to 5. */
  readonly tier: Uint8Array;
  /** 0, or one more than an index into `ELITE_IDS`. */
  readonly elite: Uint8Array;
  /** While it winds up or strikes, an index into its definition's `strikes`. Otherwise 0. */
  readonly strike: Uint8Array;
  /** `Affliction` bits. */
  readonly afflictions: Uint8Array;
  /** The share of its health that is left, 0 to 255. */
  readonly vitality: Uint8Array;
  /** Changes each time the slot is reused. */
  readonly generation: Uint16Array;
}

/** The server's pool, as the stream reads it. */
export interface MovingMonsters extends MonsterColumns {
  /** Metres a second that it really moved in its latest step. */
  readonly vx: Float32Array;
  readonly vy: Float32Array;
  readonly vz: Float32Array;
}

/** A client's horde at the moment being drawn. */
export interface DrawnMonsters extends MonsterColumns {
  /** The server tick being drawn, with a fraction. */
  readonly tick: number;
  /** Metres a second over the ground. */
  readonly speed: Float32Array;
  /** Seconds since it entered its state. */
  readonly stateAge: Float32Array;
  /** The same for its mood. */
  readonly moodAge: Float32Array;
  /** Seconds since it last lost health; large if it never has. */
  readonly hitAge: Float32Array;
  /** Seconds since it emerged; large for one that was there before this client. */
  readonly age: Float32Array;
}

/** An index into `ALL_MONSTERS`. */
export function definitionIndex({ kind, elite }: MonsterColumns, slot: number): number {
  return elite[slot] === 0 ? kind[slot] : MONSTER_KINDS.length + elite[slot] - 1;
}

/** Its kind's definition, or for an elite one with its own name, size and figures. */
export function definitionOf(columns: MonsterColumns, slot: number): MonsterDefinition {
  return ALL_MONSTERS[definitionIndex(columns, slot)];
}

/** Names one monster, and never the next in its slot. It is the same on the server and on a client, and never 0. */
export function monsterId({ generation }: MonsterColumns, slot: number): number {
  return generation[slot] * MONSTER_SLOTS + slot + 1;
}

/** -1 once the monster is dead, and for a number that is no monster's id. */
export function slotOfMonster(columns: MonsterColumns, id: number): number {
  const slot = (id - 1) % MONSTER_SLOTS;
  return slot >= 0 && isAlive(columns.state[slot]) && monsterId(columns, slot) === id ? slot : -1;
}

/** Pools step the slot `s` on ticks where `tick % 3 === s % 3`, so its position is this many ticks old. */
export function stepAgeTicks(slot: number, tick: number): number {
  return (((tick - slot) % 3) + 3) % 3;
}
