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
