import type { DifficultyId } from './defense.ts';
import type { MonsterKind } from './monsters.ts';

/** Some monsters from one spawner. */
export interface WaveGroup {
  readonly kind: MonsterKind;
  /** For one player on normal, on the first night that uses this row. */
  readonly count: number;
  /** Which of the night's sides: 0 is its main one. The seed decides which side of town each number is. */
  readonly front: 0 | 1 | 2 | 3;
}

export type WaveRow = readonly WaveGroup[];

const grunts = (count: number, front: WaveGroup['front']): WaveGroup => ({ kind: 'grunt', count, front });
const brutes = (count: number, front: WaveGroup['front']): WaveGroup => ({ kind: 'brute', count, front });

/** The waves of each night. An endless game repeats the last night, larger each time. */
export const NIGHT_WAVES: readonly (readonly WaveRow[])[] = [
  [[grunts(10, 0)], [grunts(16, 0)], [grunts(20, 0), brutes(1, 0)]],
  [[grunts(18, 0)], [grunts(22, 1)], [grunts(16, 0), grunts(14, 1), brutes(1, 1)]],
  [
    [grunts(24, 0)],
    [grunts(24, 1), brutes(1, 1)],
    [grunts(18, 0), grunts(18, 1)],
    [grunts(24, 0), grunts(18, 1), brutes(2, 0)],
  ],
  [
    [grunts(30, 0), brutes(1, 0)],
    [grunts(20, 1), grunts(18, 2)],
    [grunts(34, 2), brutes(2, 2)],
    [grunts(22, 0), grunts(16, 1), grunts(16, 2), brutes(2, 0)],
  ],
  [
    [grunts(22, 0), grunts(20, 1)],
    [grunts(40, 2), brutes(2, 2)],
    [grunts(26, 1), grunts(26, 2), brutes(1, 1)],
    [grunts(28, 0), grunts(20, 1), grunts(20, 2), brutes(3, 0)],
  ],
  [
    [grunts(48, 0), brutes(1, 0)],
    [grunts(26, 1), grunts(26, 3), brutes(1, 3)],
    [grunts(30, 2), grunts(30, 3), brutes(2, 2)],
    [grunts(30, 0), grunts(20, 1), grunts(20, 2)],
    [grunts(26, 0), grunts(18, 1), grunts(18, 2), grunts(18, 3), brutes(3, 0)],
  ],
  [
    [grunts(30, 0), grunts(30, 1), brutes(1, 0)],
    [grunts(32, 2), grunts(32, 3), brutes(2, 2)],
    [grunts(70, 0), brutes(3, 0)],
    [grunts(28, 1), grunts(28, 2), grunts(28, 3), brutes(2, 1)],
    [grunts(34, 0), grunts(26, 1), grunts(26, 2), grunts(26, 3), brutes(2, 0), brutes(2, 2)],
  ],
];

export interface DifficultyDefinition {
  readonly name: string;
  readonly count: number;
  readonly health: number;
  readonly speed: number;
}

export const DIFFICULTIES: Readonly<Record<DifficultyId, DifficultyDefinition>> = {
  easy: { name: 'Easy', count: 0.65, health: 0.9, speed: 0.92 },
  normal: { name: 'Normal', count: 1, health: 1, speed: 1 },
  hard: { name: 'Hard', count: 1.45, health: 1.1, speed: 1.08 },
};

/** The terms of the wave formula, which docs/waves.md spells out. */
export const WAVE_GROWTH = {
  /** More monsters for each player after the first. */
  countPerPlayer: 0.75,
  /** The count is multiplied by this for each night past the table's end. */
  countPerEndlessNight: 1.25,
  /** More health, and more speed, for each wave that has gone before. */
  healthPerWave: 0.015,
  speedPerWave: 0.005,
  maxSpeed: 1.4,
  spawnSeconds: 0.05,
  /** A wave of more monsters than this emerges closer together, so that it takes no longer. */
  spawnCrowd: 120,
  waveSeconds: 80,
  /** Armour changes colour once in this many nights. */
  nightsPerTier: 2,
} as const;

/** The chance of rain, drawn at each dawn and each wave. */
export const RAIN_CHANCE = 0.2;
