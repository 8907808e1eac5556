import type { MonsterKind } from './monsters.ts';

export const TOWER_KINDS = ['cannon', 'rocket', 'laser', 'solar'] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

export const AIM_MODES = ['closest', 'strongest', 'furthest'] as const;
export type AimMode = (typeof AIM_MODES)[number];

export const AIM_MODE_NAMES: Readonly<Record<AimMode, string>> = {
  closest: 'Closest',
  strongest: 'Strongest',
  furthest: 'Furthest along',
};

/** What every armed tower has, at its first tier. */
interface Armament {
  /** Metres from the pivot of its head to a monster's middle. */
  readonly range: number;
  readonly turnDegreesPerSecond: number;
  /** It holds its fire while it points further off its target than this. */
  readonly aimDegrees: number;
  /** Of one shot to each monster that it hits, or of a second of beam. */
  readonly damage: number;
  /** Times the damage, for kinds that take more or less. A kind that takes none is never aimed at. */
  readonly versus: Readonly<Partial<Record<MonsterKind, number>>>;
  readonly firstMode: AimMode;
}

export interface Gun extends Armament {
  readonly type: 'gun';
  readonly reloadSeconds: number;
  /** Added to a monster's own radius. */
  readonly shotRadius: number;
  /** How many monsters one shot goes through. */
  readonly pierce: number;
}

export interface Launcher extends Armament {
  readonly type: 'launcher';
  readonly reloadSeconds: number;
  readonly blastRadius: number;
  /** A blast hurts no more than this many, nearest first. */
  readonly blastVictims: number;
}

export interface Ray extends Armament {
  readonly type: 'ray';
  readonly beamRadius: number;
}

export type TowerWeapon = Gun | Launcher | Ray;

type ByTier = readonly [number, number, number, number, number, number];

export interface TowerDefinition {
  readonly name: string;
  /** What it is the best answer to. */
  readonly blurb: string;
  /** Solar to build it, and then to reach each later tier. */
  readonly costs: ByTier;
  readonly health: number;
  /** How many of this kind a party may have. */
  readonly limit: number;
  readonly weapon?: TowerWeapon;
  /** Solar a second for the whole party. */
  readonly yields?: ByTier;
}

export const TOWERS: Readonly<Record<TowerKind, TowerDefinition>> = {
  cannon: {
    name: 'Cannon',
    blurb: 'Breaks brutes and rakes a lane. Cannot hit bats.',
    costs: [100, 70, 110, 170, 250, 360],
    health: 500,
    limit: 48,
    weapon: {
      type: 'gun',
      range: 24,
      turnDegreesPerSecond: 80,
      aimDegrees: 2,
      damage: 90,
      reloadSeconds: 1.8,
      shotRadius: 0.5,
      pierce: 4,
      versus: { brute: 2, bat: 0 },
      firstMode: 'strongest',
    },
  },
  rocket: {
    name: 'Rocket Launcher',
    blurb: 'Clears crowds. Weak against brutes and bats.',
    costs: [140, 100, 150, 230, 340, 500],
    health: 400,
    limit: 48,
    weapon: {
      type: 'launcher',
      range: 28,
      turnDegreesPerSecond: 120,
      aimDegrees: 25,
      damage: 32,
      reloadSeconds: 2.6,
      blastRadius: 3,
      blastVictims: 14,
      versus: { brute: 0.5, bat: 0.25 },
      firstMode: 'furthest',
    },
  },
  laser: {
    name: 'Laser',
    blurb: 'Burns down bats and runners. Weak against brutes.',
    costs: [120, 80, 130, 200, 290, 420],
    health: 350,
    limit: 48,
    weapon: {
      type: 'ray',
      range: 21,
      turnDegreesPerSecond: 420,
      aimDegrees: 1,
      damage: 48,
      beamRadius: 0.1,
      versus: { bat: 2.5, runner: 2, brute: 0.6 },
      firstMode: 'closest',
    },
  },
  solar: {
    name: 'Solar Panel',
    blurb: 'Never attacks. Earns Solar for the whole party.',
    costs: [100, 70, 90, 120, 150, 200],
    health: 250,
    limit: 6,
    yields: [0.25, 0.4, 0.58, 0.8, 1.05, 1.35],
  },
};

/** What a tier multiplies the first tier's figures by. */
export interface TowerTier {
  readonly damage: number;
  readonly fireRate: number;
  readonly turning: number;
  readonly range: number;
  readonly health: number;
  /** Of the model. What bodies and shots meet stays the same. */
  readonly size: number;
}

export const TOWER_TIERS: readonly TowerTier[] = [
  { damage: 1, fireRate: 1, turning: 1, range: 1, health: 1, size: 0.86 },
  { damage: 1.45, fireRate: 1.2, turning: 1.15, range: 1.04, health: 1.4, size: 0.92 },
  { damage: 2, fireRate: 1.45, turning: 1.3, range: 1.08, health: 1.9, size: 0.98 },
  { damage: 2.7, fireRate: 1.75, turning: 1.5, range: 1.12, health: 2.5, size: 1.04 },
  { damage: 3.5, fireRate: 2.1, turning: 1.75, range: 1.16, health: 3.2, size: 1.1 },
  { damage: 4.4, fireRate: 2.6, turning: 2, range: 1.2, health: 4, size: 1.17 },
];

/** Every tower is an upright eight-sided column, as far as bodies are concerned. Its head turns about `pivotHeight`. */
export const TOWER_BODY = { radius: 0.9, height: 2.4, pivotHeight: 1.9 } as const;

export const TOWER_RULES = {
  /** Of all kinds together. */
  limit: 48,
  /** The most that the ground under one may rise from side to side. */
  groundRise: 0.7,
  /** From its purchase until it works. */
  raiseSeconds: 1,
  /** How long its cell stays taken once it has gone. */
  ruinSeconds: 1,
  /** The share of all that it has cost that a whole tower sells for. */
  refund: 0.7,
  /** The same, to repair one from nothing. */
  repairShare: 0.3,
} as const;

export const ROCKET = {
  launchSpeed: 12,
  topSpeed: 30,
  /** Metres a second, each second. */
  thrust: 40,
  /** It leaves this far above the line to its target, to clear the heads and walls between. */
  loftDegrees: 22,
  turnDegreesPerSecond: 150,
  /** Added to that each second, so that it never circles a target. */
  turnGainDegrees: 600,
  fuelSeconds: 4,
  /** It bursts this near to its target's middle. */
  fuseMetres: 0.8,
} as const;

export const SOLAR = {
  start: 220,
  /** For each player. */
  perSecond: 0.4,
  /** A kill earns the party this much for each point of health that its kind has at the first tier. */
  perHealth: 0.003,
  max: 99_999,
} as const;
