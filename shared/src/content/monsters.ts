import type { Hitbox } from '#shared/combat/chain.ts';
import type { BREAKERS } from './horde.ts';

/** A kind's place in this list is its number in the horde's columns and on the wire. */
export const MONSTER_KINDS = ['grunt', 'brute', 'runner', 'archer', 'bat'] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** Alive at once in one room. */
export const MAX_MONSTERS = 5000;

/** A hitbox whose `reach` multiplies the monster's own, and whose height is the monster's. */
type Sweep = Omit<Hitbox, 'height'>;

/** One strike of an attack chain. */
export interface MonsterStrike {
  readonly windUpSeconds: number;
  /** From the blow until it can act again. */
  readonly strikeSeconds: number;
  /** Times its kind's damage. */
  readonly damage: number;
  /** Metres a second that the blow gives a player. */
  readonly shove: number;
  readonly hitboxes: readonly Sweep[];
}

/** For a kind that shoots at players and towers from afar. */
export interface Bow {
  readonly rangeMetres: number;
  /** After a shot it backs away from a player who is nearer than this, for so long at most. */
  readonly keepMetres: number;
  readonly retreatSeconds: number;
  /** Metres a second. */
  readonly arrowSpeed: number;
}

export interface MonsterDefinition {
  readonly name: string;
  readonly health: number;
  /** Metres a second. */
  readonly speed: number;
  readonly radius: number;
  readonly height: number;
  /** A knock moves it at its speed over this. */
  readonly mass: number;
  /** From its own surface to its target's. */
  readonly reach: number;
  /** Its attack chain, of four strikes at most. It goes on only against a player who is still in reach. */
  readonly strikes: readonly MonsterStrike[];
  readonly playerDamage: number;
  /** To towers as well. */
  readonly pieceDamage: number;
  readonly nexusDamage: number;
  /** Which flow field it follows: one that prices walls for a slow breaker, or for a fast one. */
  readonly breaker: (typeof BREAKERS)[number]['id'];
  readonly flinchSeconds: number;
  /** From the start of one flinch until a wound can cause another. */
  readonly steadySeconds: number;
  /** After a parry. */
  readonly staggerSeconds: number;
  /** While it winds up and strikes. */
  readonly turnRadiansPerSecond: number;
  readonly bow?: Bow;
  /** Its place is that of the bottom of its body, in the air. */
  readonly flies?: true;
  readonly fearless?: true;
}

const SWING: Sweep = { arcDegrees: 120, reach: 1 };
const THRUST: Sweep = { arcDegrees: 50, reach: 1.5 };

export const MONSTERS: Readonly<Record<MonsterKind, MonsterDefinition>> = {
  grunt: {
    name: 'Grunt',
    health: 28,
    speed: 3.6,
    radius: 0.45,
    height: 1.6,
    mass: 1,
    reach: 0.9,
    // A chop, then a backhand.
    strikes: [
      { windUpSeconds: 0.55, strikeSeconds: 0.75, damage: 1, shove: 0, hitboxes: [SWING] },
      { windUpSeconds: 0.45, strikeSeconds: 1, damage: 1.2, shove: 0, hitboxes: [{ ...SWING, arcDegrees: 160 }] },
    ],
    playerDamage: 20,
    pieceDamage: 10,
    nexusDamage: 1,
    breaker: 'slow',
    flinchSeconds: 0.25,
    steadySeconds: 1,
    staggerSeconds: 1.4,
    turnRadiansPerSecond: 2.2,
  },
  brute: {
    name: 'Brute',
    health: 380,
    speed: 2.7,
    radius: 1.1,
    height: 3.3,
    mass: 5,
    reach: 1.4,
    // A slam whose shock is felt all round its feet, then a sweep that carries on round its left.
    strikes: [
      {
        windUpSeconds: 0.9,
        strikeSeconds: 1.1,
        damage: 1,
        shove: 13,
        hitboxes: [SWING, { arcDegrees: 360, reach: 0.3 }],
      },
      {
        windUpSeconds: 0.75,
        strikeSeconds: 1.3,
        damage: 0.8,
        shove: 9,
        hitboxes: [
          { ...SWING, reach: 1.2 },
          { turnDegrees: 100, arcDegrees: 80, reach: 1 },
        ],
      },
    ],
    playerDamage: 45,
    pieceDamage: 130,
    nexusDamage: 6,
    breaker: 'fast',
    flinchSeconds: 0.3,
    steadySeconds: 5,
    staggerSeconds: 1.8,
    turnRadiansPerSecond: 1.3,
  },
  runner: {
    name: 'Runner',
    health: 18,
    speed: 5.8,
    radius: 0.4,
    height: 1.35,
    mass: 0.8,
    reach: 0.8,
    // A claw from each side, then a lunge.
    strikes: [
      { windUpSeconds: 0.45, strikeSeconds: 0.35, damage: 1, shove: 0, hitboxes: [SWING] },
      { windUpSeconds: 0.35, strikeSeconds: 0.35, damage: 1, shove: 0, hitboxes: [SWING] },
      { windUpSeconds: 0.55, strikeSeconds: 1.1, damage: 1.4, shove: 0, hitboxes: [THRUST] },
    ],
    playerDamage: 16,
    pieceDamage: 4,
    nexusDamage: 1,
    breaker: 'slow',
    flinchSeconds: 0.25,
    steadySeconds: 0.8,
    staggerSeconds: 1.4,
    turnRadiansPerSecond: 3,
  },
  archer: {
    name: 'Archer',
    health: 22,
    speed: 3.2,
    radius: 0.42,
    height: 2.1,
    mass: 0.9,
    reach: 0.9,
    strikes: [{ windUpSeconds: 1, strikeSeconds: 1.4, damage: 1, shove: 0, hitboxes: [] }],
    playerDamage: 18,
    pieceDamage: 8,
    nexusDamage: 1,
    breaker: 'slow',
    flinchSeconds: 0.3,
    steadySeconds: 0.8,
    staggerSeconds: 1.4,
    turnRadiansPerSecond: 3,
    bow: { rangeMetres: 16, keepMetres: 8, retreatSeconds: 1.5, arrowSpeed: 20 },
  },
  bat: {
    name: 'Bat',
    health: 16,
    speed: 4.6,
    radius: 0.45,
    height: 0.8,
    mass: 0.8,
    reach: 0.9,
    strikes: [{ windUpSeconds: 0.55, strikeSeconds: 1, damage: 1, shove: 0, hitboxes: [SWING] }],
    playerDamage: 16,
    pieceDamage: 6,
    nexusDamage: 1,
    breaker: 'slow',
    flinchSeconds: 0.25,
    steadySeconds: 1,
    staggerSeconds: 1.4,
    turnRadiansPerSecond: 3.5,
    flies: true,
  },
};

/** Each figure multiplies a kind's own. */
export interface Tier {
  readonly name: string;
  readonly health: number;
  readonly speed: number;
  readonly damage: number;
}

/** By the number in the `tier` column. */
export const TIERS: readonly Tier[] = [
  { name: 'Green', health: 1, speed: 1, damage: 1 },
  { name: 'Blue', health: 1.3, speed: 1.03, damage: 1.1 },
  { name: 'Purple', health: 1.7, speed: 1.06, damage: 1.2 },
  { name: 'Red', health: 2.1, speed: 1.09, damage: 1.35 },
  { name: 'Yellow', health: 2.7, speed: 1.12, damage: 1.5 },
  { name: 'Black', health: 3.5, speed: 1.15, damage: 1.7 },
];

/** One more than an elite's place in this list is its number in the `elite` column. */
export const ELITE_IDS = ['ironjaw', 'ashwind', 'hollowEye', 'nightwing', 'gatebreaker'] as const;
export type EliteId = (typeof ELITE_IDS)[number];

/** A named champion of a kind. Each figure multiplies the kind's own, and its tier counts as well. */
export interface Elite {
  readonly name: string;
  readonly kind: MonsterKind;
  readonly size: number;
  readonly health: number;
  readonly speed: number;
  readonly damage: number;
  readonly fearless?: true;
}

export const ELITES: Readonly<Record<EliteId, Elite>> = {
  ironjaw: { name: 'Ironjaw', kind: 'grunt', size: 1.6, health: 24, speed: 1.05, damage: 1.6 },
  ashwind: { name: 'Ashwind', kind: 'runner', size: 1.6, health: 26, speed: 1, damage: 1.5 },
  hollowEye: { name: 'Hollow Eye', kind: 'archer', size: 1.5, health: 24, speed: 1, damage: 1.8 },
  nightwing: { name: 'Nightwing', kind: 'bat', size: 2, health: 40, speed: 0.9, damage: 2 },
  gatebreaker: {
    name: 'The Gatebreaker',
    kind: 'brute',
    size: 1.3,
    health: 7,
    speed: 0.9,
    damage: 1.6,
    fearless: true,
  },
};

/** An elite shrugs off this many times as much flinching and knocking as its kind. */
const ELITE_POISE = 3;

export function promote({ name, kind, size, health, speed, damage, fearless }: Elite): MonsterDefinition {
  const common = MONSTERS[kind];
  return {
    ...common,
    ...(fearless && { fearless }),
    name,
    health: common.health * health,
    speed: common.speed * speed,
    radius: common.radius * size,
    height: common.height * size,
    reach: common.reach * size,
    mass: common.mass * ELITE_POISE,
    steadySeconds: common.steadySeconds * ELITE_POISE,
    playerDamage: common.playerDamage * damage,
    pieceDamage: common.pieceDamage * damage,
    nexusDamage: common.nexusDamage * damage,
  };
}

/** Every kind in its order, and then every elite. */
export const ALL_MONSTERS: readonly MonsterDefinition[] = [
  ...MONSTER_KINDS.map((kind) => MONSTERS[kind]),
  ...ELITE_IDS.map((id) => promote(ELITES[id])),
];
