import type { MonsterKind } from './monsters.ts';
import { eliteOf, groupOf, type WaveGroup, type WaveGrowth, type WaveRow } from './waves.ts';

export interface NightDefinition {
  readonly name: string;
  /** What is new in it, told the day before so that the party can build for it. */
  readonly omen: string;
  readonly waves: readonly WaveRow[];
}

/** The seed decides each night which side of town each front is. */
const [MAIN, SECOND, THIRD, FOURTH] = [0, 1, 2, 3];
const [GREEN, BLUE, PURPLE, RED, YELLOW, BLACK] = [0, 1, 2, 3, 4, 5];

/** Counts are for each player of a party of four, on normal. */
function from(front: number, tier: number, counts: Partial<Record<MonsterKind, number>>): WaveGroup[] {
  return Object.entries(counts).map(([kind, count]) => groupOf(kind as MonsterKind, count, front, tier));
}

/** An endless game repeats the last night, larger and a tier higher each time. */
export const NIGHT_TABLE: readonly NightDefinition[] = [
  {
    name: 'First Drums',
    omen: 'Grunts from one side, and a brute to break your walls',
    waves: [
      from(MAIN, GREEN, { grunt: 16 }),
      from(MAIN, GREEN, { grunt: 28 }),
      from(MAIN, GREEN, { grunt: 44, brute: 0.5 }),
    ],
  },
  {
    name: 'The Quick Ones',
    omen: 'Runners, and a second side. Lasers burn runners down',
    waves: [
      from(MAIN, GREEN, { grunt: 36, runner: 12 }),
      from(SECOND, GREEN, { grunt: 30, runner: 30, brute: 1 }),
      [...from(MAIN, GREEN, { grunt: 50, brute: 1 }), ...from(SECOND, GREEN, { grunt: 20, runner: 24 })],
    ],
  },
  {
    name: 'Black Feathers',
    omen: 'Archers who shoot at you and your towers, led by Ironjaw',
    waves: [
      from(MAIN, GREEN, { grunt: 64, archer: 6, brute: 1 }),
      from(SECOND, BLUE, { grunt: 44, runner: 24, archer: 4 }),
      [
        ...from(MAIN, BLUE, { grunt: 60, archer: 6, brute: 1 }),
        ...from(SECOND, GREEN, { grunt: 36, runner: 20, brute: 1 }),
        eliteOf('ironjaw', MAIN, BLUE),
      ],
    ],
  },
  {
    name: 'Wings',
    omen: 'Bats, which cross walls but not roofs. Cannons cannot hit them',
    waves: [
      [...from(MAIN, BLUE, { grunt: 76, brute: 1.5 }), ...from(SECOND, GREEN, { bat: 10 })],
      from(SECOND, BLUE, { grunt: 56, runner: 28, archer: 6, bat: 10 }),
      [
        ...from(MAIN, BLUE, { grunt: 70, archer: 6, brute: 2 }),
        ...from(SECOND, BLUE, { grunt: 40, runner: 20, bat: 16 }),
        eliteOf('nightwing', SECOND, BLUE),
      ],
    ],
  },
  {
    name: 'The Hammer',
    omen: 'A third side, and brutes in force. Cannons break brutes',
    waves: [
      from(THIRD, PURPLE, { grunt: 70, archer: 6, brute: 3 }),
      [...from(MAIN, BLUE, { grunt: 60, brute: 2 }), ...from(SECOND, PURPLE, { runner: 40, bat: 12 })],
      [...from(SECOND, PURPLE, { grunt: 50, brute: 2 }), ...from(THIRD, BLUE, { grunt: 60, archer: 8 })],
      [
        ...from(MAIN, PURPLE, { grunt: 66, archer: 6, brute: 3 }),
        ...from(SECOND, BLUE, { grunt: 40, bat: 16 }),
        ...from(THIRD, PURPLE, { runner: 32 }),
        eliteOf('ashwind', THIRD, RED),
      ],
    ],
  },
  {
    name: 'Encircled',
    omen: 'All four sides, and red armour. Rockets clear crowds',
    waves: [
      [...from(FOURTH, PURPLE, { grunt: 96, archer: 8 }), ...from(FOURTH, RED, { brute: 2.5 })],
      [...from(MAIN, RED, { grunt: 50, runner: 20 }), ...from(THIRD, PURPLE, { grunt: 50, bat: 18, brute: 2 })],
      [...from(SECOND, RED, { grunt: 50, brute: 2 }), ...from(FOURTH, PURPLE, { runner: 50, archer: 8, bat: 12 })],
      [
        ...from(MAIN, RED, { grunt: 50, archer: 6, brute: 2 }),
        ...from(SECOND, PURPLE, { grunt: 40, bat: 18 }),
        ...from(THIRD, PURPLE, { runner: 40 }),
        ...from(FOURTH, PURPLE, { grunt: 40, brute: 2 }),
        eliteOf('hollowEye', MAIN, YELLOW),
      ],
    ],
  },
  {
    name: 'The Long Rain',
    omen: 'Everything at once, and the Gatebreaker last of all',
    waves: [
      [...from(MAIN, RED, { grunt: 66, archer: 8, brute: 2.5 }), ...from(SECOND, PURPLE, { grunt: 66, bat: 18 })],
      [...from(THIRD, YELLOW, { runner: 40, brute: 2 }), ...from(FOURTH, RED, { grunt: 76, archer: 8, bat: 14 })],
      [
        ...from(SECOND, RED, { grunt: 50, brute: 2 }),
        ...from(THIRD, PURPLE, { grunt: 56, bat: 20 }),
        ...from(FOURTH, RED, { runner: 44, archer: 8 }),
      ],
      [
        ...from(MAIN, YELLOW, { grunt: 50, archer: 6, brute: 2 }),
        ...from(SECOND, PURPLE, { grunt: 64, bat: 12 }),
        ...from(THIRD, RED, { grunt: 40, runner: 30, brute: 2 }),
        ...from(FOURTH, PURPLE, { grunt: 64, bat: 12 }),
        eliteOf('gatebreaker', MAIN, BLACK),
      ],
    ],
  },
];

/** The night that follows a day, which counts from 1. */
export function nightAfter(day: number): NightDefinition {
  return NIGHT_TABLE[Math.min(day, NIGHT_TABLE.length) - 1];
}

export const NIGHT_GROWTH: WaveGrowth = {
  countAlone: 0.625,
  countPerPlayer: 1.125,
  countPerLap: 1.25,
  lapWaves: nightAfter(Infinity).waves.length,
  healthPerWave: 0.005,
  speedPerWave: 0.002,
  waveSeconds: 80,
};

/** The chance of rain, drawn at each dawn and each wave. */
export const RAIN_CHANCE = 0.2;
