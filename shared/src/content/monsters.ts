import type { Hitbox } from '#shared/combat/chain.ts';

/** A kind's place in this list is its number in the horde's columns and on the wire. */
export const MONSTER_KINDS = ['grunt', 'brute', 'runner', 'archer', 'bat'] as const;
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

/** By day: of a way that the rank and file will take, and of one that only fast breakers will. */
export const TRAIL_COLOURS = { horde: '#ff4a26', breakers: '#c653ff' } as const;

/** When a monster that is making for the Nexus turns aside for a player. Distances are along its way to them. */
export const BESIEGER = {
  noticeMetres: 6,
  /** The same for a player who has just hurt it, and how far a chase may stretch before it gives up. */
  leashMetres: 14,
  provokedSeconds: 3,
  /** It gives up after this long without getting within reach, and then ignores players for a while. */
  chaseSeconds: 5,
  ignoreSeconds: 10,
  /** Archers and bats go by sight: they turn on a player whom they can see this near, and then on a tower. */
  sightMetres: 11,
  towerMetres: 9,
  /** The others turn on a tower that they pass this near to the middle of. */
  passingMetres: 3.2,
} as const;

/** How a monster that follows a road keeps to it. */
export const MARCHER = {
  /** It steers for the place this far ahead in its lane. */
  leadMetres: 3,
  /** What it leaves between its body and the verge. */
  vergeMetres: 0.4,
  noticeMetres: 12,
  /** After a strike it ignores players and towers for this long. */
  ignoreSeconds: 6,
  /** Stuck off the road, it takes the shortest way to the Nexus for this long. */
  detourSeconds: 1,
} as const;

export const BATS = {
  /** For each point of a piece's health, the detour that is as bad as biting through it. */
  metresPerHealth: 0.2,
  /** A metre in the lowest storey counts as this many, so that they travel above the walls and the walkers. */
  lowFlightCost: 1.4,
  /** Above the ground, where they have no field to follow. */
  cruiseHeight: 4,
} as const;

export const ARROW = {
  radius: 0.12,
  /** It flies this many times its bow's range. */
  overshoot: 1.5,
  /** How far from where it faces an archer can shoot. */
  aimRadians: 0.3,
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
  /** The pace takes no kind past this, in metres a second. */
  maxChaseSpeed: 6,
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

/** What the players' curses and caltrops do to a monster. */
export const AFFLICTIONS = {
  /** After a fear has ended, another does nothing for this long. */
  fearImmunitySeconds: 6,
  /** The share of its speed that a slowed monster keeps. */
  slowShare: 0.45,
} as const;

/** How a monster slides when it is knocked back. Speeds are after its mass has been allowed for. */
export const KNOCK_BACK = {
  maxSpeed: 12,
  /** Metres a second, each second. */
  braking: 22,
  /** A knock slower than this does not break a wind-up. */
  interruptSpeed: 3,
  /** From the end of the slide until it can act again. */
  recoverySeconds: 0.15,
} as const;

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
