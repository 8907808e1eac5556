import { eliteOf, groupOf, type WaveGrowth, type WaveRow } from '#shared/content/waves.ts';
import { SIDES } from '#shared/world/level.ts';

const [NORTH, EAST, SOUTH, WEST] = SIDES.keys();

/** For a lone player on normal. Each wave calls for one of the glades' lessons, and the last for all of them. */
export const HUNT_WAVES: readonly WaveRow[] = [
  [groupOf('grunt', 28, NORTH), groupOf('runner', 4, NORTH)],
  [groupOf('runner', 20, EAST), groupOf('runner', 26, WEST), groupOf('grunt', 12, EAST)],
  [groupOf('grunt', 32, SOUTH, 1), groupOf('archer', 6, NORTH), groupOf('brute', 1, SOUTH)],
  [groupOf('runner', 32, WEST, 1), eliteOf('ashwind', WEST), groupOf('grunt', 22, EAST)],
  [
    groupOf('grunt', 34, NORTH, 1),
    groupOf('grunt', 22, WEST, 1),
    groupOf('runner', 12, SOUTH, 1),
    groupOf('archer', 5, EAST, 1),
  ],
  [
    groupOf('grunt', 34, EAST, 2),
    groupOf('archer', 5, NORTH, 2),
    groupOf('archer', 5, SOUTH, 2),
    eliteOf('hollowEye', WEST),
  ],
  [groupOf('grunt', 32, SOUTH, 3), groupOf('brute', 1, EAST, 1), groupOf('brute', 1, WEST, 1)],
  [
    groupOf('grunt', 36, NORTH, 2),
    eliteOf('ironjaw', NORTH, 1),
    groupOf('grunt', 18, SOUTH, 2),
    groupOf('brute', 1, SOUTH, 1),
    groupOf('runner', 14, EAST, 4),
    groupOf('grunt', 6, WEST, 5),
    groupOf('archer', 6, WEST, 2),
  ],
];

/** The monsters trickle out, since there is no wall to hold a flood. A hunt never goes past its table. */
export const WAVE_GROWTH: WaveGrowth = {
  countAlone: 1,
  countPerPlayer: 0.9,
  countPerLap: 1,
  lapWaves: 1,
  healthPerWave: 0.02,
  speedPerWave: 0.01,
  waveSeconds: 75,
  spawnSeconds: 1.1,
  spawnCrowd: 60,
};

/** A glade holds fewer than the clearing, so its patrol grows more slowly with the party. */
export const PATROL_GROWTH: WaveGrowth = { ...WAVE_GROWTH, countPerPlayer: 0.6 };

export const HUNT = {
  /** A downed player whom nobody helps comes back after this long. */
  returnSeconds: 10,
  /** A patrol's monsters start within this distance of their point. */
  spreadMetres: 2.5,
  /** This long after the party has come to a glade, its patrol stops strolling and hunts them. */
  rouseSeconds: 12,
  /** Before the first wave, and after each that is cleared. */
  firstRestSeconds: 20,
  restSeconds: 12,
  /** What is left of a rest once everyone is ready. */
  readySeconds: 3,
  /** A hunter is stuck if it moves less than `metres` in this long, and no player within `sightMetres` can see it. */
  stuck: { seconds: 8, metres: 2, sightMetres: 20 },
  /** What the clearing is given at each rest, for each player, and how far from its middle that lies. */
  supplies: { bomb: 2, caltrops: 1 },
  supplyMetres: 4,
} as const;
