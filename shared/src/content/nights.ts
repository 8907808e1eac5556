import { groupOf, type WaveGroup, type WaveGrowth, type WaveRow } from './waves.ts';

const grunts = (count: number, front: WaveGroup['front']): WaveGroup => groupOf('grunt', count, front);
const brutes = (count: number, front: WaveGroup['front']): WaveGroup => groupOf('brute', count, front);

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

export const NIGHT_GROWTH: WaveGrowth = {
  countAlone: 0.625,
  countPerPlayer: 1.125,
  countPerLap: 1.25,
  lapWaves: NIGHT_WAVES[NIGHT_WAVES.length - 1].length,
  healthPerWave: 0.01,
  speedPerWave: 0.005,
  waveSeconds: 80,
};

/** The chance of rain, drawn at each dawn and each wave. */
export const RAIN_CHANCE = 0.2;
