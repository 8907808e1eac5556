/** A kind's place in this list is its number in the horde's columns and on the wire. */
export const MONSTER_KINDS = ['grunt', 'brute'] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** Alive at once in one room. */
export const MAX_MONSTERS = 5000;

export interface MonsterDefinition {
  readonly name: string;
  readonly health: number;
  /** Metres a second. */
  readonly speed: number;
  readonly radius: number;
  readonly height: number;
  /** From its own surface to its target's. */
  readonly reach: number;
  readonly windUpSeconds: number;
  /** From the blow until it can act again. */
  readonly strikeSeconds: number;
  readonly playerDamage: number;
  readonly pieceDamage: number;
  readonly nexusDamage: number;
  /** Metres a second that its blow gives a player. */
  readonly shove: number;
  /** Which flow field it follows: one that prices walls for a slow breaker, or for a fast one. */
  readonly breaker: 'slow' | 'fast';
}

export const MONSTERS: Readonly<Record<MonsterKind, MonsterDefinition>> = {
  grunt: {
    name: 'Grunt',
    health: 36,
    speed: 3.6,
    radius: 0.45,
    height: 1.6,
    reach: 0.9,
    windUpSeconds: 0.55,
    strikeSeconds: 0.75,
    playerDamage: 20,
    pieceDamage: 7,
    nexusDamage: 1,
    shove: 0,
    breaker: 'slow',
  },
  brute: {
    name: 'Brute',
    health: 380,
    speed: 2.7,
    radius: 1.1,
    height: 3.3,
    reach: 1.4,
    windUpSeconds: 0.9,
    strikeSeconds: 1.1,
    playerDamage: 45,
    pieceDamage: 130,
    nexusDamage: 6,
    shove: 13,
    breaker: 'fast',
  },
};
