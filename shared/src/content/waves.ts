import type { DifficultyId } from './defense.ts';
import { type EliteId, ELITES, type MonsterKind } from './monsters.ts';

/** Some monsters from one spawner. */
export interface WaveGroup {
  readonly kind: MonsterKind;
  /** Before the formula multiplies it for the difficulty and the party. */
  readonly count: number;
  /** Which spawner: its index in the level, unless the stage deals the fronts out itself. */
  readonly front: number;
  /** From 0, which is green. */
  readonly tier: number;
  /** There is one of it, whatever the difficulty and the party: they multiply its health instead. */
  readonly elite?: EliteId;
}

/** A wave. At each spawner its groups emerge mixed evenly together. */
export type WaveRow = readonly WaveGroup[];

/** A stage's terms of the wave formula, which docs/waves.md spells out. */
export interface WaveGrowth {
  /** Counts are multiplied by this for a lone player. */
  readonly countAlone: number;
  /** Added to that for each player after the first. */
  readonly countPerPlayer: number;
  /** Where monsters come from all four sides: the share that is taken off for each side that has no player to hold it. */
  readonly lessPerOpenSide?: number;
  /** Counts are multiplied by this each time that an endless game goes round its last waves again. */
  readonly countPerLap: number;
  /** How many of the table's last waves an endless game goes round. */
  readonly lapWaves: number;
  /** More health, and more speed, for each wave that has gone before. */
  readonly healthPerWave: number;
  readonly speedPerWave: number;
  /** A wave's time is up after this long. */
  readonly waveSeconds: number;
  /** Between two monsters from one spawner, if not `WAVE_LIMITS.spawnSeconds`. */
  readonly spawnSeconds?: number;
  /** If not `WAVE_LIMITS.spawnCrowd`. */
  readonly spawnCrowd?: number;
}

export const WAVE_LIMITS = {
  maxSpeed: 1.4,
  spawnSeconds: 0.05,
  /** A wave of more monsters than this emerges closer together, so that it takes no longer. */
  spawnCrowd: 300,
} as const;

export interface DifficultyDefinition {
  readonly name: string;
  readonly count: number;
  readonly health: number;
  readonly speed: number;
}

export const DIFFICULTIES: Readonly<Record<DifficultyId, DifficultyDefinition>> = {
  easy: { name: 'Easy', count: 0.55, health: 0.9, speed: 0.92 },
  normal: { name: 'Normal', count: 1, health: 1, speed: 1 },
  hard: { name: 'Hard', count: 1.25, health: 1.15, speed: 1.08 },
};

export function groupOf(kind: MonsterKind, count: number, front = 0, tier = 0): WaveGroup {
  return { kind, count, front, tier };
}

export function eliteOf(elite: EliteId, front = 0, tier = 0): WaveGroup {
  return { kind: ELITES[elite].kind, count: 1, front, tier, elite };
}
