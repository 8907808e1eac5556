import type { LengthId } from '#shared/content/defense.ts';
import type { MonsterKind } from '#shared/content/monsters.ts';
import { eliteOf, groupOf, type WaveGroup, type WaveGrowth, type WaveRow } from '#shared/content/waves.ts';

const of =
  (kind: MonsterKind) =>
  (count: number, tier: number): WaveGroup =>
    groupOf(kind, count, 0, tier);
const [grunts, runners, archers, brutes, bats] = (['grunt', 'runner', 'archer', 'brute', 'bat'] as const).map(of);

/** Each kind first comes in small numbers, then in a wave of its own. An elite ends every fourth wave. */
export const FRONTIER_WAVES: readonly WaveRow[] = [
  [grunts(14, 0)],
  [grunts(20, 0), runners(6, 0)],
  [grunts(26, 0), archers(6, 0)],
  [grunts(30, 0), runners(12, 0), eliteOf('ironjaw', 0, 0)],
  [grunts(22, 1), bats(12, 0)],
  [grunts(34, 1), brutes(2, 0)],
  [runners(44, 1), archers(10, 1)],
  [grunts(40, 1), runners(20, 1), eliteOf('ashwind', 0, 1)],
  [bats(38, 2), grunts(24, 2)],
  [grunts(52, 2), archers(16, 2), brutes(4, 1)],
  [runners(56, 2), bats(22, 2)],
  [grunts(50, 3), archers(30, 2), eliteOf('hollowEye', 0, 2)],
  [brutes(9, 2), grunts(40, 3)],
  [grunts(84, 3), runners(36, 3)],
  [archers(36, 3), brutes(6, 3), runners(40, 4)],
  [bats(76, 4), grunts(40, 4), eliteOf('nightwing', 0, 3)],
  [grunts(120, 4), archers(30, 4)],
  [runners(90, 5), bats(44, 4), brutes(4, 4)],
  [brutes(13, 4), grunts(70, 5), archers(26, 5)],
  [grunts(110, 5), runners(50, 5), archers(28, 5), bats(46, 5), brutes(8, 5), eliteOf('gatebreaker', 0, 4)],
];

export const FRONTIER_GROWTH: WaveGrowth = {
  countAlone: 0.7,
  countPerPlayer: 1.3,
  countPerLap: 1.3,
  lapWaves: 4,
  healthPerWave: 0.09,
  speedPerWave: 0.004,
  // The slowest monster has walked the longest road by then, so only one that is held up is ever late.
  waveSeconds: 210,
  // A column rather than a mob, which is what towers along a road are for.
  spawnSeconds: 0.16,
};

export const FRONTIER = {
  waves: { short: 10, standard: FRONTIER_WAVES.length, endless: Infinity } satisfies Record<LengthId, number>,
  /** The pause for building, before the first wave and before each of the others. */
  firstPauseSeconds: 75,
  pauseSeconds: 25,
  /** A monster has arrived once it is this near the road's end, as seen from above. */
  arrivalMetres: 3.5,
  /** An arrival costs the base this many of the monster's blows on a Nexus. */
  blowsAnArrival: 2,
  /** Solar for each player when a wave ends, and that much more for each wave before it. */
  reward: { solar: 20, perWave: 1 },
} as const;
