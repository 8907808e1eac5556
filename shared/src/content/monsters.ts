/** A kind's place in this list is its number in the horde's columns and on the wire. */
export const MONSTER_KINDS = ['grunt', 'brute'] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** Alive at once in one room. */
export const MAX_MONSTERS = 5000;

/** What every walking monster needs in order to pass. Taller ones stoop. */
export const WALKER = { headroom: 1.5, stepHeight: 0.55 } as const;

/** Classes of wall breaker. Each has its own flow fields, in which a piece is as bad as a detour in proportion to its health. */
export const BREAKERS = [
  { id: 'slow', metresPerHealth: 0.2 },
  { id: 'fast', metresPerHealth: 0.015 },
] as const;

/** When a monster that is making for the Nexus turns aside for a player. Distances are along its way to them. */
export const BESIEGER = {
  noticeMetres: 6,
  /** The same for a player who has just hurt it, and how far a chase may stretch before it gives up. */
  leashMetres: 14,
  provokedSeconds: 3,
  /** It gives up after this long without getting within reach, and then ignores players for a while. */
  chaseSeconds: 5,
  ignoreSeconds: 10,
} as const;

/** How a monster that walks a beat watches, chases and gives up. */
export const PATROLLER = {
  /** It never goes further than this from some patrol's point. */
  roamMetres: 16,
  strollSpeed: 1.5,
  /** The least and the most that it waits at a point. Meanwhile it turns now and then, by an angle between these. */
  waitSeconds: [2, 5],
  glanceSeconds: 1.3,
  glanceRadians: [0.6, 1.1],
  sightMetres: 12,
  /** From one edge of its sight to the other. */
  coneDegrees: 110,
  /** It feels a player who comes this near to its body, from any side. */
  touchMetres: 0.4,
  /** From its first glimpse to the chase. */
  noticeSeconds: 0.6,
  /** Times its kind's speed, which for a grunt is nearly a player's run and well short of a sprint. */
  chasePace: 1.6,
  /** It gives up on a player who is further off than this, or has been hidden for this long. */
  leashMetres: 18,
  unseenSeconds: 2,
  /** How long it looks about for someone whom it has lost. */
  searchSeconds: 2,
} as const;

/** How much being sent the long way round a monster bears before it goes straight through whatever is built. */
export const PATIENCE = {
  /** A piece that fills a gap within this long of its opening is treated as the gap, for as long again. */
  gapMemorySeconds: 20,
  /** One setback counts for no more than this, so it takes at least two. */
  setbackMetres: 12,
  /** The share of a setback that counts when it does not turn the monster round. */
  onwardShare: 0.25,
  /** Out of patience, it still takes a detour this short. */
  detourMetres: 5,
} as const;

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
  readonly breaker: (typeof BREAKERS)[number]['id'];
  readonly flinchSeconds: number;
  /** From the start of one flinch until a wound can cause another. */
  readonly steadySeconds: number;
  /** While it winds up and strikes. */
  readonly turnRadiansPerSecond: number;
}

export const MONSTERS: Readonly<Record<MonsterKind, MonsterDefinition>> = {
  grunt: {
    name: 'Grunt',
    health: 28,
    speed: 3.6,
    radius: 0.45,
    height: 1.6,
    reach: 0.9,
    windUpSeconds: 0.55,
    strikeSeconds: 0.75,
    playerDamage: 20,
    pieceDamage: 10,
    nexusDamage: 1,
    shove: 0,
    breaker: 'slow',
    flinchSeconds: 0.25,
    steadySeconds: 1,
    turnRadiansPerSecond: 2.2,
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
    flinchSeconds: 0.3,
    steadySeconds: 5,
    turnRadiansPerSecond: 1.3,
  },
};
