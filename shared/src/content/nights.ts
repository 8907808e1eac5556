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
      from(MAIN, GREEN, { grunt: 32 }),
      from(MAIN, GREEN, { grunt: 52, brute: 1 }),
    ],
  },
  {
    name: 'The Quick Ones',
    omen: 'Runners, and a second side. Lasers burn runners down',
    waves: [
      from(MAIN, GREEN, { grunt: 44, runner: 16 }),
      from(SECOND, GREEN, { grunt: 30, runner: 44, brute: 1 }),
      [...from(MAIN, BLUE, { grunt: 56, brute: 2 }), ...from(SECOND, GREEN, { grunt: 20, runner: 36 })],
    ],
  },
  {
    name: 'Black Feathers',
    omen: 'Archers who shoot at you and your towers, led by Ironjaw',
    waves: [
      from(MAIN, BLUE, { grunt: 70, archer: 10, brute: 2 }),
      from(SECOND, BLUE, { grunt: 50, runner: 40, archer: 10 }),
      [
        ...from(MAIN, PURPLE, { grunt: 60, archer: 12, brute: 3 }),
        ...from(SECOND, BLUE, { grunt: 36, runner: 30, brute: 2 }),
        eliteOf('ironjaw', MAIN, PURPLE),
      ],
    ],
  },
  {
    name: 'Wings',
    omen: 'Bats, which cross walls but not roofs. Cannons cannot hit them',
    waves: [
      [...from(MAIN, PURPLE, { grunt: 76, brute: 5 }), ...from(SECOND, BLUE, { bat: 20 })],
      from(SECOND, PURPLE, { grunt: 56, runner: 30, archer: 10, bat: 34 }),
      [
        ...from(MAIN, PURPLE, { grunt: 76, archer: 12, brute: 6 }),
        ...from(SECOND, PURPLE, { grunt: 24, runner: 20, bat: 52 }),
        eliteOf('nightwing', SECOND, PURPLE),
      ],
    ],
  },
  {
    name: 'The Hammer',
    omen: 'A third side, and brutes in force. Cannons break brutes',
    waves: [
      from(THIRD, RED, { grunt: 70, archer: 10, brute: 10 }),
      [...from(MAIN, PURPLE, { grunt: 60, brute: 6 }), ...from(SECOND, RED, { runner: 40, bat: 34 })],
      [...from(SECOND, RED, { grunt: 56, brute: 8 }), ...from(THIRD, PURPLE, { grunt: 56, archer: 12, bat: 16 })],
      [
        ...from(MAIN, RED, { grunt: 66, archer: 10, brute: 11 }),
        ...from(SECOND, PURPLE, { grunt: 36, bat: 52 }),
        ...from(THIRD, RED, { runner: 36 }),
        eliteOf('ashwind', THIRD, YELLOW),
      ],
    ],
  },
  {
    name: 'Encircled',
    omen: 'All four sides, and yellow armour. Rockets clear crowds',
    waves: [
      [...from(FOURTH, RED, { grunt: 100, archer: 14, bat: 18 }), ...from(FOURTH, YELLOW, { brute: 8 })],
      [...from(MAIN, YELLOW, { grunt: 50, runner: 24 }), ...from(THIRD, RED, { grunt: 44, bat: 46, brute: 6 })],
      [...from(SECOND, YELLOW, { grunt: 54, brute: 8 }), ...from(FOURTH, RED, { runner: 56, archer: 14, bat: 34 })],
      [
        ...from(MAIN, YELLOW, { grunt: 56, archer: 10, brute: 6 }),
        ...from(SECOND, RED, { grunt: 36, bat: 54 }),
        ...from(THIRD, RED, { runner: 48 }),
        ...from(FOURTH, RED, { grunt: 44, brute: 6 }),
        eliteOf('hollowEye', MAIN, YELLOW),
      ],
    ],
  },
  {
    name: 'The Long Rain',
    omen: 'Everything at once, and the Gatebreaker last of all',
    waves: [
      [...from(MAIN, YELLOW, { grunt: 70, archer: 14, brute: 8 }), ...from(SECOND, RED, { grunt: 60, bat: 50 })],
      [...from(THIRD, BLACK, { runner: 50, brute: 6 }), ...from(FOURTH, YELLOW, { grunt: 80, archer: 14, bat: 40 })],
      [
        ...from(SECOND, YELLOW, { grunt: 56, brute: 8 }),
        ...from(THIRD, RED, { grunt: 50, bat: 58 }),
        ...from(FOURTH, YELLOW, { runner: 50, archer: 14 }),
      ],
      [
        ...from(MAIN, BLACK, { grunt: 44, archer: 10, brute: 5 }),
        ...from(SECOND, RED, { grunt: 56, bat: 32 }),
        ...from(THIRD, YELLOW, { grunt: 32, runner: 32, brute: 6 }),
        ...from(FOURTH, RED, { grunt: 56, bat: 32 }),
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
  countAlone: 0.55,
  countPerPlayer: 1.15,
  lessPerOpenSide: 0.12,
  countPerLap: 1.25,
  lapWaves: nightAfter(Infinity).waves.length,
  healthPerWave: 0.027,
  speedPerWave: 0.004,
  waveSeconds: 80,
};

/** The chance of rain, drawn at each dawn and each wave. */
export const RAIN_CHANCE = 0.2;
