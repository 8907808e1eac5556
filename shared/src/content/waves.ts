import type { DifficultyId } from './defense.ts';
import type { MonsterKind } from './monsters.ts';

/** Some monsters from one spawner. */
export interface WaveGroup {
  readonly kind: MonsterKind;
  /** For each player of a party of four, on normal. */
  readonly count: number;
  /** Which of the night's sides: 0 is its main one. The seed decides which side of town each number is. */
  readonly front: 0 | 1 | 2 | 3;
}

export type WaveRow = readonly WaveGroup[];

const grunts = (count: number, front: WaveGroup['front']): WaveGroup => ({ kind: 'grunt', count, front });
const brutes = (count: number, front: WaveGroup['front']): WaveGroup => ({ kind: 'brute', count, front });

/** The waves of each night. An endless game repeats the last night, larger each time. */
export const NIGHT_WAVES: readonly (readonly WaveRow[])[] = [
  [[grunts(16, 0)], [grunts(26, 0)], [grunts(40, 0), brutes(1, 0)]],
  [[grunts(44, 0)], [grunts(56, 1), brutes(1, 1)], [grunts(44, 0), grunts(36, 1), brutes(1, 0)]],
  [
    [grunts(68, 0), brutes(1, 0)],
    [grunts(76, 1), brutes(1, 1)],
    [grunts(50, 0), grunts(46, 1), brutes(1, 1)],
    [grunts(70, 0), grunts(50, 1), brutes(2, 0)],
  ],
  [
    [grunts(96, 0), brutes(2, 0)],
    [grunts(54, 1), grunts(50, 2), brutes(2, 1)],
    [grunts(110, 2), brutes(3, 2)],
    [grunts(60, 0), grunts(40, 1), grunts(40, 2), brutes(2, 0), brutes(1, 1)],
  ],
  [
    [grunts(60, 0), grunts(56, 1), brutes(2, 0)],
    [grunts(126, 2), brutes(4, 2)],
    [grunts(66, 1), grunts(66, 2), brutes(2, 1), brutes(1, 2)],
    [grunts(76, 0), grunts(46, 1), grunts(46, 2), brutes(3, 0), brutes(2, 2)],
  ],
  [
    [grunts(130, 0), brutes(3, 0)],
    [grunts(62, 1), grunts(62, 3), brutes(3, 3)],
    [grunts(66, 2), grunts(66, 3), brutes(3, 2)],
    [grunts(56, 0), grunts(38, 1), grunts(38, 2), brutes(3, 1)],
    [grunts(64, 0), grunts(40, 1), grunts(40, 2), grunts(40, 3), brutes(3, 0), brutes(2, 3)],
  ],
  [
    [grunts(70, 0), grunts(70, 1), brutes(3, 0)],
    [grunts(72, 2), grunts(72, 3), brutes(3, 2)],
    [grunts(160, 0), brutes(4, 0)],
    [grunts(52, 1), grunts(52, 2), grunts(52, 3), brutes(3, 1)],
    [grunts(86, 0), grunts(58, 1), grunts(58, 2), grunts(58, 3), brutes(4, 0), brutes(3, 2)],
  ],
];

export interface DifficultyDefinition {
  readonly name: string;
  readonly count: number;
  readonly health: number;
  readonly speed: number;
}

export const DIFFICULTIES: Readonly<Record<DifficultyId, DifficultyDefinition>> = {
  easy: { name: 'Easy', count: 0.55, health: 0.9, speed: 0.92 },
  normal: { name: 'Normal', count: 1, health: 1, speed: 1 },
  hard: { name: 'Hard', count: 1.25, health: 1.1, speed: 1.08 },
};

/** The terms of the wave formula, which docs/waves.md spells out. */
export const WAVE_GROWTH = {
  /** The count is multiplied by this for a lone player, who can hold only one side at a time. */
  countAlone: 0.625,
  /** Added to that for each player after the first. */
  countPerPlayer: 1.125,
  /** The count is multiplied by this for each night past the table's end. */
  countPerEndlessNight: 1.25,
  /** More health, and more speed, for each wave that has gone before. */
  healthPerWave: 0.01,
  speedPerWave: 0.005,
  maxSpeed: 1.4,
  spawnSeconds: 0.05,
  /** A wave of more monsters than this emerges closer together, so that it takes no longer. */
  spawnCrowd: 300,
  waveSeconds: 80,
  /** Armour changes colour once in this many nights. */
  nightsPerTier: 2,
} as const;

/** The chance of rain, drawn at each dawn and each wave. */
export const RAIN_CHANCE = 0.2;
