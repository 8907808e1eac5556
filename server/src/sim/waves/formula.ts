import type { DifficultyId } from '#shared/content/defense.ts';
import { MAX_MONSTERS, TIERS } from '#shared/content/monsters.ts';
import { DIFFICULTIES, WAVE_LIMITS, type WaveGrowth, type WaveRow } from '#shared/content/waves.ts';
import { SIDES } from '#shared/world/level.ts';

/** A stage's waves, in order, and how they grow. */
export interface WaveTable {
  readonly rows: readonly WaveRow[];
  readonly growth: WaveGrowth;
}

export interface WaveTerms {
  /** How many waves the game has had. Past the table's end, its last waves come round again. */
  readonly before: number;
  readonly difficulty: DifficultyId;
  readonly players: number;
}

export interface WaveStrength {
  /** The table's row, with the counts and tiers that will really come. */
  readonly groups: WaveRow;
  readonly healthScale: number;
  /** An elite's health is multiplied by this as well. */
  readonly eliteScale: number;
  readonly speedScale: number;
  /** Between two monsters from one spawner. */
  readonly spawnSeconds: number;
}

/** The row of the wave that has `before` waves before it, and which time round the table's last waves that is. */
export function rowAfter({ rows, growth }: WaveTable, before: number): { row: WaveRow; laps: number } {
  const past = before - rows.length;
  if (past < 0) return { row: rows[before], laps: 0 };
  const { lapWaves } = growth;
  return { row: rows[rows.length - lapWaves + (past % lapWaves)], laps: 1 + Math.floor(past / lapWaves) };
}

function partyScale({ countAlone, countPerPlayer, lessPerOpenSide = 0 }: WaveGrowth, players: number): number {
  const openSides = Math.max(0, SIDES.length - players);
  return (countAlone + countPerPlayer * (players - 1)) * (1 - lessPerOpenSide * openSides);
}

export function waveStrength(table: WaveTable, { before, difficulty: id, players }: WaveTerms): WaveStrength {
  const { growth } = table;
  const { row, laps } = rowAfter(table, before);
  const difficulty = DIFFICULTIES[id];
  const scale = difficulty.count * partyScale(growth, Math.max(1, players)) * growth.countPerLap ** laps;
  const groups = row.map((group) => ({
    ...group,
    count: group.elite ? 1 : Math.min(MAX_MONSTERS, Math.ceil(group.count * scale)),
    tier: Math.min(TIERS.length - 1, group.tier + laps),
  }));
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  return {
    groups,
    healthScale: difficulty.health * (1 + growth.healthPerWave * before),
    eliteScale: scale,
    speedScale: Math.min(WAVE_LIMITS.maxSpeed, difficulty.speed * (1 + growth.speedPerWave * before)),
    spawnSeconds:
      (growth.spawnSeconds ?? WAVE_LIMITS.spawnSeconds) /
      Math.max(1, total / (growth.spawnCrowd ?? WAVE_LIMITS.spawnCrowd)),
  };
}
